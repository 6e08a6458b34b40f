// A field for one character of a grid. A space would not show, so it is spelled out.
import { InputError } from "@reckoner/text-io";
import type { JSX } from "preact";
import { ValueField } from "../parts/value-field.tsx";

const SPACE = "space";

function parseCell(text: string): string | undefined {
  if (text === "") return undefined;
  const cell = text.trim();
  if (cell === "" || cell.toLowerCase() === SPACE) return " ";
  if (/^[!-~]$/.test(cell)) return cell;
  throw new InputError(`give one ASCII character, or the word ${SPACE}`);
}

interface CellFieldProps {
  readonly label: string;
  /** What an empty field means. */
  readonly placeholder: string;
  readonly value: string | undefined;
  readonly onChange: (cell: string | undefined) => void;
}

export function CellField({ value = "", onChange, ...field }: CellFieldProps): JSX.Element {
  return (
    <ValueField
      {...field}
      value={value === " " ? SPACE : value}
      onCommit={(text) => onChange(parseCell(text))}
    />
  );
}
