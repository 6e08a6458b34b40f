import fc from "fast-check";
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import {
  InputError,
  conclude,
  emptyNotebook,
  formatNotebook,
  parseNotebook,
  type Notebook,
} from "../../src/index.ts";
import { Spectator, replayRecording, type Recording, type ReplayOptions } from "../../src/recording.ts";
import { asked, identitiesOf, offered, scroll } from "../shopping.ts";

/** Real games with staged shops. Beside each is a table of the prices that the game itself logged. */
const GAMES = ["curses-80x24.ttyrec.xz", "curses-side-status.ttyrec.bz2", "tty-240x66.ttyrec.gz"];
const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const PLAIN = gunzipSync(fixture("tty-240x66.ttyrec.gz"));

const KIRJE = scroll("KIRJE");
const status = (level: number, charisma: number) =>
  `\x1b[23;1HHero the Digger  St:12 Dx:12 Co:12 In:12 Wi:12 Ch:${charisma} Neutral\x1b[K` +
  `\x1b[24;1HDlvl:${level} $:0 HP:9(9) Pw:2(2) AC:6 Xp:1/0\x1b[K`;
const message = (text: string) => `\x1b[H\x1b[K${text}\x1b[9;9H`;
const OPENING = `\x1b[H\x1b[2JNetHack, Copyright 1985-2023\r\n    Version 3.6.7\x1b[H\x1b[2J${message("Hello, welcome to NetHack!")}`;

function ttyrec(...frames: (string | Uint8Array)[]) {
  return Buffer.concat(
    frames.flatMap((frame) => {
      const [header, bytes] = [Buffer.alloc(12), Buffer.from(frame)];
      header.writeUInt32LE(1_700_000_000);
      header.writeUInt32LE(bytes.length, 8);
      return [header, bytes];
    }),
  );
}

function piecesOf(bytes: Uint8Array, size: number) {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
    bytes.subarray(i * size, (i + 1) * size),
  );
}

async function replay(recording: Recording, options: ReplayOptions = {}) {
  const warnings: string[] = [];
  const notebook = await replayRecording(recording, {
    ...options,
    onWarning: ({ message }) => warnings.push(message),
  });
  return { notebook, warnings, prices: notebook.evidence.filter((piece) => piece.kind === "price") };
}

describe.each(GAMES)("%s", (name) => {
  it("gives every price that the game logged, and keeps every true identity", async () => {
    const { notebook, prices, warnings } = await replay(fixture(name));
    const { appearances, conflicts } = conclude(notebook);
    expect([...warnings, ...conflicts]).toEqual([]);
    const rows = fixture(name.replace(/ttyrec.*/, "tsv"))
      .toString()
      .trim()
      .split("\n")
      .slice(1);
    for (const [level, charisma, price, item = "", identity] of rows.map((row) => row.split("\t"))) {
      const places = prices
        .filter(
          ({ message }) =>
            message.includes(item.replace("scroll ", "")) && message.includes(` ${price ?? ""} `),
        )
        .map((piece) => [piece.dungeonLevel, piece.charisma].join());
      expect(places, item).toContain([level, charisma].join());
      expect(
        appearances.find((entry) => entry.item === item)?.candidates.map((each) => each.identity),
      ).toContain(identity);
    }
  });

  it("concludes the same from its saved notebook, whose messages are read afresh", async () => {
    const { notebook } = await replay(fixture(name));
    expect(conclude(parseNotebook(formatNotebook(notebook)))).toEqual(conclude(notebook));
  });

  it("reads the same in small pieces, and twice over", async () => {
    const { notebook } = await replay(fixture(name));
    expect((await replay(piecesOf(fixture(name), 7))).notebook).toEqual(notebook);
    const twice = await replay([fixture(name), fixture(name)]);
    expect(twice.notebook).toEqual(notebook);
    expect(twice.warnings).toEqual(["a new game begins part way; this leaves out 1 earlier game"]);
  });
});

describe("a faulty recording", () => {
  it.each([
    ["plain", PLAIN, /^the recording is cut off after \d+ frames/],
    ["gzip", gzipSync(PLAIN), /^the gzip data is cut off or damaged after \d+ frames/],
    ["xz", fixture("curses-80x24.ttyrec.xz"), /^the xz data is cut off or damaged after \d+ frames/],
  ])("gives what came before the cut, if %s", async (_, bytes, warning) => {
    const { prices, warnings } = await replay(bytes.subarray(0, Math.floor(bytes.length * 0.7)));
    expect(warnings).toEqual([expect.stringMatching(warning)]);
    expect(prices.length).toBeGreaterThan(5);
    expect(prices.length).toBeLessThan((await replay(bytes)).prices.length);
  });

  it("is refused if a frame claims gigabytes", async () => {
    const bytes = ttyrec("one", "two");
    bytes.writeUInt32LE(3e9, 15 + 8);
    await expect(replay(bytes)).rejects.toThrow(/frame 2 claims 3000000000 bytes/);
  });

  it.each([
    ["", /empty/],
    ["You see here a scroll.", /not a recording/],
  ])("is refused if it is the text %j", async (text, message) => {
    await expect(replay(Buffer.from(text))).rejects.toThrow(message);
  });

  it("gives a notebook or an InputError, whatever bytes are changed", async () => {
    const changes = fc.array(fc.tuple(fc.nat(9999), fc.nat(255)), { maxLength: 20 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(PLAIN, ...GAMES.map(fixture)), changes, async (whole, edits) => {
        const bytes = Buffer.from(whole.subarray(0, 10_000));
        for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
        const outcome = await replayRecording(bytes).then(conclude, (error: unknown) => error);
        expect(outcome instanceof InputError || "appearances" in (outcome as object)).toBe(true);
      }),
      { numRuns: 40 },
    );
  });
});

describe("the terminal", () => {
  const messagesOf = async (...frames: string[]) =>
    (await replay(ttyrec(...frames))).prices.map((each) => each.message);

  it("misses no message in a frame that holds several", async () => {
    const texts = [asked(KIRJE, 80), asked("pine wand", 500), offered(KIRJE, 30)];
    expect(await messagesOf(status(3, 12) + texts.map(message).join("") + message(""))).toEqual(texts);
  });

  it.each(["b", "I", "Z", "L", "M", "S", "T", "H"])(
    "does not hang on a count of billions in code %s",
    async (code) => {
      const text = asked(KIRJE, 80);
      expect(await messagesOf(`x\x1b[2000000000${code}`.repeat(99), message(text))).toEqual([text]);
    },
  );

  it("is as wide as a message needs", async () => {
    const text = asked(KIRJE, 80);
    expect(await messagesOf(message("You hit it.  ".repeat(15) + text))).toEqual([text]);
  });

  it("reads code page 437, whose bytes would shift the columns", async () => {
    const walls = Buffer.from([0xda, ...Array<number>(30).fill(0xc4), 0xbf]);
    const list = `\x1b[1;40HThings that are here:\x1b[2;40Ha ${KIRJE} (for sale, 80 zorkmids)\x1b[3;40H--More--`;
    const bytes = ttyrec("\x1b[2;1H", walls, list);
    expect((await replay(bytes)).warnings).toEqual([expect.stringContaining("IBMgraphics")]);
    const { prices, warnings } = await replay(bytes, { encoding: "cp437" });
    expect(warnings).toEqual([]);
    expect(prices).toMatchObject([{ message: `a ${KIRJE} (for sale, 80 zorkmids)` }]);
  });

  it("keeps the Charisma that a menu goes on to cover", async () => {
    const menu = `\x1b[H\x1b[2JThings that are here:\r\na ${KIRJE} (for sale, 100 zorkmids)\r\n--More--`;
    expect((await replay(ttyrec(status(7, 4), menu))).prices).toMatchObject([
      { dungeonLevel: 7, charisma: 4 },
    ]);
  });

  it("dates an old message in the curses window by when it came", async () => {
    const frames = [
      status(3, 12),
      `${message(asked(KIRJE, 80))}\x1b[?25h`,
      status(4, 4),
      `\x1b[2;1H${asked("pine wand", 1000)}`,
    ];
    expect((await replay(ttyrec(...frames))).prices).toMatchObject([{ charisma: 12 }, { charisma: 4 }]);
  });

  it.each([
    [12, 18, 80],
    [18, 12, 80],
    [12, 4, 160],
  ])("allows for either Charisma when %i turns to %i as a price is shown", async (before, after, price) => {
    const turn = `\x1b[H${asked(KIRJE, price)}${status(3, after)}\x1b[9;9H`;
    const more = `\x1b[2;1H${asked("pine wand", 1000)}`;
    const { notebook, prices } = await replay(ttyrec(status(3, before), turn, more));
    expect(prices.map((each) => each.charisma)).toEqual([undefined, after]);
    expect(identitiesOf(notebook, "KIRJE")).toContain("remove curse");
  });

  it("passes over a message with a hole where a menu was", async () => {
    const holed = `Welcome to Abiti${" ".repeat(20)}amulet (for sale, 150 zorkmids).`;
    expect(await messagesOf(message(holed))).toEqual([]);
  });

  it("notes an identified type again after amnesia, and in a new game", async () => {
    const shown = message("g - a scroll of remove curse.");
    const price = status(3, 12) + message(asked(KIRJE, 107));
    for (const interlude of [message("Who was that Maud person anyway?"), OPENING]) {
      const { notebook } = await replay(ttyrec(shown, interlude, shown, price));
      expect(identitiesOf(notebook, "KIRJE")).not.toContain("remove curse");
    }
  });

  const spilt = (head: string, tail: string) =>
    messagesOf(`\x1b[H${head}>>\x1b[?25h\x1b[?25l\r${tail}\x1b[K`);

  it("restores the character that curses hides under >>", async () => {
    const head = "Annootok offers 150 gold pieces for your scroll labeled PRATYAVAYAH.  Sell it";
    expect(await spilt(head, "[ynaq] (y)")).toEqual([
      expect.stringMatching(/^Annootok offers 150.*PRATYAVAYAH\./),
    ]);
  });

  it("does not guess a digit that curses may have hidden", async () => {
    const head = "You see here 12 uncursed scrolls labeled MAPIRO MAHAMA DIROMAT (for sale, 120";
    expect(await spilt(head, "zorkmids).")).toEqual([]);
    expect(await spilt(head.replace("12", "2"), "zorkmids).")).toHaveLength(1);
  });
});

it("a spectator joins a character that is cut between two writes", async () => {
  const text = offered(`${KIRJE} named é€`, 80);
  let notebook: Notebook = emptyNotebook();
  const spectator = new Spectator({ format: "terminal", onScreen: (note) => (notebook = note(notebook)) });
  for (const piece of piecesOf(Buffer.from(message(text)), 1)) await spectator.write(piece);
  spectator.settle();
  expect(notebook.evidence).toContainEqual(expect.objectContaining({ message: text }));
});

it("a spectator sees the same however the bytes are cut up, and whenever the game pauses", async () => {
  const bytes = PLAIN.subarray(0, 20_000);
  let notebook: Notebook = emptyNotebook();
  const spectator = new Spectator({ format: "ttyrec", onScreen: (note) => (notebook = note(notebook)) });
  for (const piece of piecesOf(bytes, 53)) {
    await spectator.write(piece);
    spectator.settle();
  }
  expect(conclude(notebook).appearances.length).toBeGreaterThan(5);
  expect(conclude(notebook).appearances).toEqual(conclude((await replay(bytes)).notebook).appearances);
});
