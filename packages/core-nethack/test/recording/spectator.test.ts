import { expect, test } from "vitest";
import { InputError, emptyNotebook } from "../../src/index.ts";
import { Spectator } from "../../src/recording.ts";
import { MessageLog } from "../../src/recording/message-log.ts";
import { readScreen } from "../../src/screen/screen.ts";
import { drawn, tty, watched } from "../observe/playing.ts";
import { cursesMessages } from "../screen/plain-screen.ts";
import { asked } from "../shopping.ts";

const OUTPUT = ["oak", "tin", "pine", "zinc"].map((look) => drawn(asked(`${look} wand`, 150)));

test("writes that overlap, from one buffer, are played in order", async () => {
  let notebook = emptyNotebook();
  const context = { version: "3.6", dupe: false } as const;
  const spectator = new Spectator({
    format: "terminal",
    context,
    onScreen: (note) => (notebook = note(notebook)),
  });
  const buffer = Buffer.alloc(50);
  const writes = (OUTPUT.join("").match(/.{1,50}/gs) ?? []).map((piece) =>
    spectator.write(buffer.subarray(0, buffer.write(piece))),
  );
  spectator.settle();
  await Promise.all(writes);
  expect(notebook.evidence.filter(({ kind }) => kind === "price")).toHaveLength(4);
  expect(notebook).toEqual((await watched(OUTPUT)).notebook);
});

test("a wrong call is refused, and the spectator goes on", async () => {
  const onScreen = () => undefined;
  const spectator = new Spectator({ format: "ttyrec", onScreen });
  for (const wrong of ["text", 7, undefined, [1, 2]]) {
    await expect(spectator.write(wrong as never)).rejects.toThrow(InputError);
  }
  await spectator.write(new Uint8Array());
  const wrongOptions = [
    undefined,
    { format: "terminal" },
    { format: "tty", onScreen },
    { onScreen, onNewgame: onScreen },
  ];
  for (const options of [...wrongOptions, { onScreen, continues: 7 }]) {
    expect(() => new Spectator(options as never)).toThrow(InputError);
  }
});

function said(log: MessageLog, screen: string) {
  return log.take(readScreen(screen).panes).flatMap((event) => {
    if (event.kind === "prompt") return `${event.text} ${event.typed ?? ""}`;
    return event.kind === "message" ? event.text : [];
  });
}

test("the top line gives each message once, and the same words again after a wipe", () => {
  const log = new MessageLog();
  const lines = [
    "You hit it.",
    "You hit it.",
    "You hit it.  You hit it.",
    "You hit it.  You hit it.--More--",
  ];
  expect(lines.map((line) => said(log, tty(line)).length)).toEqual([1, 0, 1, 0]);
  log.wipe();
  expect(said(log, tty("You hit it."))).toEqual(["You hit it."]);
});

test("a prompt comes once, with all that was typed", () => {
  const log = new MessageLog();
  const lines = ["Call an oak wand:", "Call an oak wand: za", "Call an oak wand: zap", "You hit it."];
  expect(lines.flatMap((line) => said(log, tty(line)))).toEqual(["Call an oak wand: zap", "You hit it."]);
});

test("a scrolling window gives each message once, though they repeat", () => {
  const log = new MessageLog();
  const messages = [
    "It bites!",
    "You miss it.",
    "It bites!",
    "You hit it.",
    "It bites!",
    "You hit it.",
    "You kill it!",
  ];
  const windows = messages.map((_, i) => cursesMessages(messages.slice(Math.max(0, i - 3), i + 1), 80));
  expect(windows.flatMap((window) => [...said(log, window), ...said(log, window)])).toEqual(messages);
});
