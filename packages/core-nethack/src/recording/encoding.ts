// Turns a game's output into text, from UTF-8 or from IBMgraphics.
import { InputError, shownValue } from "@reckoner/text-io";

export const ENCODINGS = ["utf-8", "cp437"] as const;
/** How a game's output is encoded. ASCII and DECgraphics are "utf-8" too; IBMgraphics is "cp437". */
export type Encoding = (typeof ENCODINGS)[number];

export type Decoder = (bytes: Uint8Array) => string;

const ASCII_CODES = 128;
/** Bytes 128 to 255 of code page 437, which TextDecoder lacks. */
const CP437_UPPER =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** Node decodes several times faster outside a stream, which only a chunk that may cut a character needs. */
function utf8Decoder(): Decoder {
  const [whole, streaming] = [new TextDecoder(), new TextDecoder()];
  let mayBeMidCharacter = false;
  return (bytes) => {
    const mayStartMidCharacter = mayBeMidCharacter;
    mayBeMidCharacter = (bytes.at(-1) ?? Infinity) >= ASCII_CODES;
    return mayStartMidCharacter || mayBeMidCharacter
      ? streaming.decode(bytes, { stream: true })
      : whole.decode(bytes);
  };
}

function cp437Decoder(): Decoder {
  const decoder = new TextDecoder("utf-16le");
  const units = Uint16Array.from({ length: 2 * ASCII_CODES }, (_, byte) =>
    byte < ASCII_CODES ? byte : CP437_UPPER.charCodeAt(byte - ASCII_CODES),
  );
  return (bytes) => decoder.decode(new Uint16Array(bytes).map((byte) => units[byte] ?? 0));
}

/** A function that turns a stream's bytes into text, one chunk at a time. */
export function createDecoder(encoding: Encoding = "utf-8"): Decoder {
  if (!ENCODINGS.includes(encoding)) {
    throw new InputError(`${shownValue(encoding)} is not an encoding; give ${ENCODINGS.join(" or ")}`);
  }
  return encoding === "utf-8" ? utf8Decoder() : cp437Decoder();
}
