export { checkOptions, checkType, shownValue, type OptionType } from "./arguments.ts";
export { ByteWriter } from "./byte-writer.ts";
export { decodeText } from "./decode.ts";
export { splitFields, type Field } from "./fields.ts";
export { InputError, type InputWarning, type Place } from "./input-error.ts";
export { LineSplitter, type Chunk, type LineHandler } from "./lines.ts";
export { listed, plural, printable, quoted } from "./wording.ts";
