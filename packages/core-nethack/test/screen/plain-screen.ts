// Draws messages and lists on a screen as the game's two interfaces do.

const MAP = [
  "",
  "      ------------                                      #",
  "      |...........#####################           ---------",
  "      |.a.!?[[%.@|                    ############+..a.d..|",
  "      |..)).*(/=+|     ---------------        ##  |...$....#",
  "      ------------     |..B.........>|         -----+----.--#",
];

export const blankMap = () => Array.from({ length: 21 }, (_, row) => MAP[row % 11] ?? "");

export function statusLines(charisma: number, rank = "Digger") {
  return [
    `${`Agent the ${rank}`.padEnd(31)}St:18/17 Dx:11 Co:18 In:13 Wi:16 Ch:${charisma} Neutral`,
    "Dlvl:8 $:1959 HP:12(12) Pw:3(3) AC:10 Xp:1/0",
  ];
}

/** Breaks a text at spaces, into rows of up to `width` characters. */
function wrapped(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  const at = text.lastIndexOf(" ", width);
  return [text.slice(0, at), ...wrapped(text.slice(at + 1), width)];
}

function drawn(top: string[], charisma: number, map = blankMap()) {
  const rows = ["", ...map, ...statusLines(charisma)];
  rows.splice(0, top.length, ...top);
  return rows.map((row) => row.trimEnd()).join("\n");
}

export function ttyMessage(text: string, charisma = 10, map = blankMap()) {
  const rows = wrapped(text, 79);
  const last = rows.pop() ?? "";
  const more =
    last.length < 72 ? [`${last}--More--`] : [last, `--More--${(map[rows.length] ?? "").slice(8)}`];
  return drawn([...rows, ...more], charisma, map);
}

/** From 3.6.2 a prompt is cut in mid-word. */
export function ttyPrompt(text: string, isCut: boolean, charisma = 10) {
  return drawn(isCut ? (text.match(/.{1,79}/g) ?? []) : wrapped(text, 79), charisma);
}

/** A window over the right of the map. Where a row is too long, the window takes the whole screen and wraps it. */
export function ttyList(lines: string[], ending: "(end)" | "--More--", charisma = 10) {
  const left = 78 - Math.max(...lines.map((line) => line.length));
  const rows = [...lines.flatMap((line) => wrapped(line, 78)), ending];
  if (left < 10) return rows.map((row) => ` ${row}`).join("\n");
  const under = ["", ...blankMap()];
  const over = rows.map((row, i) => `${(under[i] ?? "").slice(0, left - 1).padEnd(left)}${row}`);
  return drawn(over, charisma);
}

/** A tall curses screen, on which old messages stay up. */
export function cursesMessages(messages: string[], width: number, charisma = 10) {
  const rows = messages.flatMap((message) => wrapped(message, width - 2));
  const area = width === 80 ? [...rows, ""] : boxed(rows, width);
  return [...area, ...blankMap(), ...statusLines(charisma)].join("\n");
}

function boxed(rows: string[], width: number) {
  const edge = "─".repeat(width);
  return [`┌${edge}┐`, ...rows.map((row) => `│${row.padEnd(width)}│`), `└${edge}┘`];
}

export function cursesList(lines: string[], charisma = 10) {
  const rows = lines.flatMap((line) => wrapped(line, 78));
  const width = Math.max(...rows.map((row) => row.length));
  const under = ["", ...blankMap()];
  const left = 78 - width;
  return drawn(
    boxed(rows, width).map((row, i) => (under[i] ?? "").slice(0, left).padEnd(left) + row),
    charisma,
  );
}
