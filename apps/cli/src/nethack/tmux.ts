// Follows a pane as a tmux control client. That gives every byte in order with the first capture, needs no shell
// command, and leaves nothing to undo in the pane, whose own pipe-pane may be in use.
import { InputError, quoted } from "@reckoner/text-io";
import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** Programs that may be showing a game. */
const GAME_PROGRAMS = /nethack|^(ssh|telnet|mosh|ttyrec)/i;

/** What tmux tells a client when a pane may have left its session, or the client has been sent to another. */
const REARRANGEMENT = /^%(layout-change|(unlinked-)?window-(close|add)|sessions?-changed)\b/;
const REATTACH_MS = 20;
const MOST_FAILED_ATTACHES = 5;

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

/** The id of the pane that `target` names in tmux's own way, or else the only one that may hold a game. */
export function findPane(target: string | undefined): string {
  const format = "#{pane_id} #{pane_current_command}";
  // Unlike display-message, capture-pane refuses a target that is not there.
  if (target !== undefined) tmux("capture-pane", "-p", "-t", target);
  const lines =
    target === undefined
      ? tmux("list-panes", "-a", "-F", format)
      : tmux("display-message", "-p", "-t", target, format);
  const listed = lines.map((line) => line.split(" ")).map(([id = "", program = ""]) => ({ id, program }));
  const panes = [...new Map(listed.map((pane) => [pane.id, pane])).values()];
  const [pane, another] = panes.filter(({ program }) => target !== undefined || GAME_PROGRAMS.test(program));
  if (!pane || another) {
    const choices = panes.map(({ id, program }) => `${id} runs ${quoted(program)}`).join(", ");
    throw new InputError(`say with --pane which pane the game is in: ${choices}`);
  }
  return pane.id;
}

/** A session that has the pane, unless it has closed. */
function sessionOf(pane: string): string | undefined {
  const { stdout } = spawnSync("tmux", ["list-panes", "-a", "-F", "#{pane_id} #{session_id}"], {
    encoding: "utf8",
  });
  return new RegExp(`^${pane} (.+)`, "m").exec(stdout)?.[1];
}

/** Control sequences that draw a pane as it is, from its cursor and scrolling region and then its rows. */
function redraw([state = "", ...rows]: readonly string[]): string {
  const [x = 1, y = 1, top = 1, bottom = 1] = state.split(" ").map((number) => Number(number) + 1);
  const drawn = rows.map((row, index) => `\x1b[${index + 1};1H${row}`).join("");
  return `\x1b[H\x1b[2J${drawn}\x0f\x1b[${top};${bottom}r\x1b[${y};${x}H`;
}

/** Each reply to a command of ours, as its lines, and each line that tmux sends by itself. */
async function* messagesOf(lines: AsyncIterable<string>): AsyncGenerator<string | string[]> {
  /** The time, number and flag that the open reply will end with. The flag is 1 for our own commands. */
  let tag: string | undefined;
  let reply: string[] = [];
  for await (const line of lines) {
    if (tag === undefined) {
      if (line.startsWith("%begin ")) [tag, reply] = [line.slice("%begin ".length), []];
      else yield line;
    } else if (line === `%error ${tag}`) {
      return;
    } else if (line === `%end ${tag}`) {
      if (tag.endsWith(" 1")) yield reply;
      tag = undefined;
    } else {
      reply.push(line);
    }
  }
}

const unescaped = (text: string): string =>
  text.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)));

/** What the pane shows now, and then all that is written to it, for as long as one client can hear it. */
async function* listen(pane: string, session: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const client = spawn("tmux", ["-C", "attach-session", "-E", "-t", session], {
    stdio: ["pipe", "pipe", "ignore"],
    detached: true,
  });
  const detach = (): void => void client.stdin.end();
  client.stdin.on("error", () => undefined);
  signal.addEventListener("abort", detach);
  const state = "#{cursor_x} #{cursor_y} #{scroll_region_upper} #{scroll_region_lower}";
  // A client hears only the panes of the session that it is attached to.
  const listAudiblePanes = "list-panes -s -F '#{pane_id}'\n";
  client.stdin.write(
    `display-message -p -t ${pane} '${state}' ; capture-pane -p -e -t ${pane} ; ${listAudiblePanes}`,
  );

  const output = `%output ${pane} `;
  const captured: string[] = [];
  let replies = 0;
  try {
    for await (const message of messagesOf(createInterface({ input: client.stdout.setEncoding("latin1") }))) {
      if (typeof message !== "string") {
        if (++replies <= 2) captured.push(...message);
        else if (!message.includes(pane)) return;
        if (replies === 2) yield Buffer.from(redraw(captured), "latin1");
      } else if (message.startsWith(output)) {
        if (replies >= 2) yield Buffer.from(unescaped(message.slice(output.length)), "latin1");
      } else if (REARRANGEMENT.test(message) && !signal.aborted) {
        client.stdin.write(listAudiblePanes);
      }
    }
  } finally {
    signal.removeEventListener("abort", detach);
    detach();
  }
}

/** Follows a pane wherever it is moved, and after being detached, until it closes or `signal` aborts. */
export async function* followPane(
  pane: string,
  signal: AbortSignal,
  tell: (message: string) => void,
): AsyncGenerator<Uint8Array> {
  let failures = 0;
  while (!signal.aborted) {
    const session = sessionOf(pane);
    if (session === undefined) {
      tell(`Pane ${pane} has closed.`);
      return;
    }
    if (++failures > MOST_FAILED_ATTACHES)
      throw new InputError("tmux does not let this command attach to the pane's session");
    for await (const bytes of listen(pane, session, signal)) {
      failures = 0;
      yield bytes;
    }
    await sleep(REATTACH_MS);
  }
}
