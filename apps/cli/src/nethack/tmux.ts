// Follows a pane as a tmux control client. That gives every byte in order with the first capture, needs no shell
// command, and leaves nothing to undo in the pane, whose own pipe-pane may be in use.
import { InputError, quoted } from "@reckoner/text-io";
import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";

/** Programs that may be showing a game. */
const GAME_PROGRAMS = /nethack|^(ssh|telnet|mosh|ttyrec)/i;

export interface Pane {
  readonly id: string;
  readonly session: string;
}

function tmux(...args: string[]): string[] {
  const { error, status, stdout, stderr } = spawnSync("tmux", args, { encoding: "utf8" });
  if (error) {
    throw new InputError(
      "following a pane needs tmux; install it (apt install tmux, or brew install tmux), or name a ttyrec to follow",
    );
  }
  if (status !== 0) {
    throw new InputError(`tmux says: ${stderr.trim()}; play in a tmux pane, and name it with --pane`);
  }
  return stdout.split("\n").filter(Boolean);
}

/** The pane that `target` names in tmux's own way, or else the only one that may hold a game. */
export function findPane(target: string | undefined): Pane {
  const format = "#{pane_id} #{session_id} #{pane_current_command}";
  // Unlike display-message, capture-pane refuses a target that is not there.
  if (target !== undefined) tmux("capture-pane", "-p", "-t", target);
  const lines =
    target === undefined
      ? tmux("list-panes", "-a", "-F", format)
      : tmux("display-message", "-p", "-t", target, format);
  const listed = lines
    .map((line) => line.split(" "))
    .map(([id = "", session = "", program = ""]) => ({ id, session, program }));
  const panes = [...new Map(listed.map((pane) => [pane.id, pane])).values()];
  const [pane, another] = panes.filter(({ program }) => target !== undefined || GAME_PROGRAMS.test(program));
  if (!pane || another) {
    const choices = panes.map(({ id, program }) => `${id} runs ${quoted(program)}`).join(", ");
    throw new InputError(`say with --pane which pane the game is in: ${choices}`);
  }
  return pane;
}

/** Control sequences that draw a pane as it is, from its cursor and scrolling region and then its rows. */
function redraw([state = "", ...rows]: readonly string[]): string {
  const [x = 1, y = 1, top = 1, bottom = 1] = state.split(" ").map((number) => Number(number) + 1);
  const drawn = rows.map((row, index) => `\x1b[${index + 1};1H${row}`).join("");
  return `\x1b)0${drawn}\x0f\x1b[${top};${bottom}r\x1b[${y};${x}H`;
}

/** What the pane shows now, and then all that is written to it, until it closes or `signal` aborts. */
export async function* followPane({ id, session }: Pane, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const client = spawn("tmux", ["-C", "attach-session", "-E", "-t", session], {
    stdio: ["pipe", "pipe", "ignore"],
    detached: true,
  });
  const detach = (): void => void client.stdin.end();
  client.stdin.on("error", () => undefined);
  signal.addEventListener("abort", detach);
  const state = "#{cursor_x} #{cursor_y} #{scroll_region_upper} #{scroll_region_lower}";
  client.stdin.write(`display-message -p -t ${id} '${state}' ; capture-pane -p -e -t ${id}\n`);

  const output = `%output ${id} `;
  const captured: string[] = [];
  let replies = 0;
  /** The time, number and flag that the open reply will end with. The flag is 1 for our own commands. */
  let reply: string | undefined;
  try {
    for await (const line of createInterface({ input: client.stdout.setEncoding("latin1") })) {
      if (reply === undefined) {
        if (line.startsWith("%begin ")) reply = line.slice("%begin ".length);
        else if (/^%(layout-change|(unlinked-)?window-close) /.test(line) && !signal.aborted) {
          client.stdin.write(`has-session -t ${id}\n`);
        } else if (line.startsWith(output) && replies >= 2) {
          const escaped = line.slice(output.length);
          const text = escaped.replace(/\\([0-7]{3})/g, (_, octal: string) =>
            String.fromCharCode(parseInt(octal, 8)),
          );
          yield Buffer.from(text, "latin1");
        }
      } else if (line === `%error ${reply}`) {
        return;
      } else if (line === `%end ${reply}`) {
        if (reply.endsWith(" 1") && ++replies === 2) yield Buffer.from(redraw(captured), "latin1");
        reply = undefined;
      } else if (replies < 2) {
        captured.push(line);
      }
    }
  } finally {
    signal.removeEventListener("abort", detach);
    detach();
  }
}
