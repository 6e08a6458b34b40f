// A screen as bots have it: the grid of bytes from the NetHack Learning Environment, whole or by rows.
import { InputError, shownValue } from "@reckoner/text-io";
import { LEAST_WIDTH } from "./pane.ts";

type Bytes = Uint8Array | readonly number[];

/** Text, a grid of bytes 80 columns wide, or a list of rows, each text or bytes. NUL counts as a space. */
export type Screen = string | Bytes | readonly (string | Bytes)[];

const GRID_ROWS = 24;
/** The Learning Environment gives the message alone in this many bytes. */
const MESSAGE_BYTES = 256;
const LINE_FEED = 10;

const isByte = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < 256;
const isBytes = (value: unknown): value is Bytes =>
  value instanceof Uint8Array || (Array.isArray(value) && value.every(isByte));

/** One character for each byte, so that the columns stay. */
const cellsOf = (bytes: Bytes): string => new TextDecoder("latin1").decode(Uint8Array.from(bytes));

const inRows = (cells: string): string => cells.replace(new RegExp(`.{${LEAST_WIDTH}}`, "gs"), "$&\n");

function gridText(bytes: Bytes): string {
  if (bytes.includes(LINE_FEED)) return new TextDecoder().decode(Uint8Array.from(bytes));
  if (bytes.length % LEAST_WIDTH === 0) return inRows(cellsOf(bytes));
  if (bytes.length <= MESSAGE_BYTES) return cellsOf(bytes);
  throw new InputError(
    `the screen is ${bytes.length} bytes, which make no rows of ${LEAST_WIDTH}; give a list of its rows`,
  );
}

function rowText(row: unknown, index: number): string {
  if (typeof row === "string") return row;
  if (isBytes(row)) return cellsOf(row);
  throw new InputError(`row ${index + 1} of the screen is ${shownValue(row)}; give text or bytes`);
}

export function screenText(screen: Screen): string {
  if (typeof screen === "string") {
    const isGrid = screen.length === GRID_ROWS * LEAST_WIDTH && !/[\r\n]/.test(screen);
    return isGrid ? inRows(screen) : screen;
  }
  if (isBytes(screen)) return gridText(screen);
  if (Array.isArray(screen)) return Array.from(screen, rowText).join("\n");
  throw new InputError(`a screen must be given as text, bytes or a list of rows, not ${shownValue(screen)}`);
}
