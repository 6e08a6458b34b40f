import { InputError } from "@reckoner/text-io";
import { shown } from "./context.ts";

export const ENCODINGS = ["utf-8", "cp437"] as const;
/** How a game's output is encoded. ASCII and DECgraphics are "utf-8" too; IBMgraphics is "cp437". */
export type Encoding = (typeof ENCODINGS)[number];

/** Bytes 128 to 255 of code page 437, which TextDecoder lacks. */
const CP437_UPPER =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** A function that turns a stream's bytes into text, one chunk at a time. */
export function createDecoder(encoding: Encoding = "utf-8"): (bytes: Uint8Array) => string {
  if (!ENCODINGS.includes(encoding)) {
    throw new InputError(`${shown(encoding)} is not an encoding; give ${ENCODINGS.join(" or ")}`);
  }
  const decoder = new TextDecoder(encoding === "cp437" ? "utf-16le" : encoding);
  if (encoding === "utf-8") return (bytes) => decoder.decode(bytes, { stream: true });
  const units = Uint16Array.from({ length: 256 }, (_, byte) =>
    byte < 128 ? byte : CP437_UPPER.charCodeAt(byte - 128),
  );
  return (bytes) => decoder.decode(new Uint16Array(bytes).map((byte) => units[byte] ?? 0));
}
