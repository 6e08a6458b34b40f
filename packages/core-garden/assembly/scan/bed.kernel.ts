// The item scanner. For each row, the caller fills `nextRow` and calls `scanRow`, which finds the items that ended
// on the row above, checks them and counts them by shape. `clearItems` or `auditRow` may then act on those items.
// An empty row ends the bed. src/scan/kernel.ts is the other side of these exports.
export { auditRow, nextAfterRow, settledRows } from "./audit";
export { itemAt } from "./item";
export {
  culprit,
  firstGlyph,
  learnShapes,
  listPicture,
  open,
  overflowed,
  pictureSpace,
  scanRow,
} from "./scan";
export { pictureOf, shapeAt, shapeCount } from "./shapes";
export { clearItems, copyRow, finishedBytes, linesSpace, rowsCopied, takeOutput, tidyLines } from "./tidy";
export { nextRow, rowAt } from "./window";
