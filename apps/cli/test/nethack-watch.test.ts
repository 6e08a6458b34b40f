import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseNotebook, type Conclusions } from "@reckoner/core-nethack";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MAIN, ROOT, reckoner, scratchFolder } from "./reckoner.ts";

const GAME = join(ROOT, "examples/nethack-game.ttyrec");
const RECORDING = readFileSync(GAME);
const REPLAYED = JSON.parse(reckoner(["nethack", "replay", GAME, "--json"]).stdout) as Conclusions;

const eventually = (check: () => void) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
const idsOf = ({ evidence }: { evidence: readonly { id: string }[] }) => evidence.map(({ id }) => id);
const saved = (path: string) => parseNotebook(readFileSync(path, "utf8"));

function startWatching(args: string[]) {
  const child = spawn(process.execPath, [MAIN, "nethack", "watch", ...args]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk: Buffer) => (output.stdout += chunk.toString()));
  child.stderr.on("data", (chunk: Buffer) => (output.stderr += chunk.toString()));
  const latest = () => JSON.parse(output.stdout.split("\n").at(-2) ?? "") as Conclusions;
  return { child, output, latest, closed: once(child, "close") };
}

describe("a growing ttyrec", () => {
  function start() {
    const folder = scratchFolder();
    const [recording, notebook] = [join(folder, "game.ttyrec"), join(folder, "game.json")];
    writeFileSync(recording, RECORDING.subarray(0, 10_001));
    return { recording, notebook, ...startWatching([recording, "--notebook", notebook, "--json"]) };
  }

  it("is followed from mid-frame, with a fact stated meanwhile, until Ctrl-C", async () => {
    const { recording, notebook, child, latest, closed } = start();
    await eventually(() => expect(latest().appearances.length).toBeGreaterThan(3));
    appendFileSync(recording, RECORDING.subarray(10_001));
    await eventually(() => expect(latest().appearances).toEqual(REPLAYED.appearances));

    reckoner(["nethack", "notebook", "state", notebook, "KIRJE is enchant armor"]);
    await eventually(() => {
      expect(latest().appearances.find(({ appearance }) => appearance === "READ ME")?.name).toBe(
        "remove curse",
      );
    });
    child.kill("SIGINT");
    expect(await closed).toEqual([0, null]);
    expect(idsOf(saved(notebook)).slice(0, -1)).toEqual(idsOf(REPLAYED));
  });

  it("warns at the end of bytes that are not UTF-8", async () => {
    const recording = join(scratchFolder(), "game.ttyrec");
    const wallFrame = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0xc4, 0xc4]);
    writeFileSync(recording, Buffer.concat([wallFrame, RECORDING]));
    const { child, latest, output, closed } = startWatching([recording, "--json"]);
    await eventually(() => expect(latest().appearances).toEqual(REPLAYED.appearances));
    child.kill("SIGINT");
    await closed;
    expect(output.stderr).toContain("give the encoding as cp437");
  });

  it("puts the old notebook aside at a new game, and goes on", async () => {
    const { recording, notebook, output, latest } = start();
    await eventually(() => expect(latest().appearances.length).toBeGreaterThan(3));
    const begun = idsOf(latest());
    appendFileSync(recording, Buffer.concat([RECORDING.subarray(10_001), RECORDING.subarray(0, 10_001)]));
    const aside = notebook.replace(/json$/, "1.json");
    await eventually(() => expect(output.stderr).toContain(`The last one's notebook is now ${aside}`));
    expect(idsOf(saved(aside))).toEqual(idsOf(REPLAYED));
    await eventually(() => expect(idsOf(saved(notebook))).toEqual(begun));
  });

  it.each([
    ["goes on with a notebook of the same game", ["replay", GAME], false],
    ["puts aside a notebook of another game", ["identify", "examples/nethack-bill.txt"], true],
  ])("%s", async (_, fill, isPutAside) => {
    const notebook = join(scratchFolder(), "game.json");
    reckoner(["nethack", ...fill, "--notebook", notebook]);
    const { latest } = startWatching([GAME, "--notebook", notebook, "--json"]);
    await eventually(() => expect(latest().appearances).toEqual(REPLAYED.appearances));
    expect(existsSync(notebook.replace(/json$/, "1.json"))).toBe(isPutAside);
  });

  it("keeps a notebook that holds only a variant and a fact, both stated", async () => {
    const notebook = join(scratchFolder(), "game.json");
    reckoner(["nethack", "notebook", "state", notebook, "--variant", "xnethack", "KIRJE is enchant armor"]);
    const { latest } = startWatching([GAME, "--notebook", notebook, "--json"]);
    await eventually(() => expect(latest().appearances.length).toBeGreaterThan(3));
    expect(existsSync(notebook.replace(/json$/, "1.json"))).toBe(false);
  });
});

it("says how to get tmux", () => {
  const env = { PATH: scratchFolder() };
  const { status, stderr } = spawnSync(process.execPath, [MAIN, "nethack", "watch"], {
    env,
    encoding: "utf8",
  });
  expect(status).toBe(2);
  expect(stderr).toContain("apt install tmux");
});

const hasTmux = spawnSync("tmux", ["-V"]).status === 0;
if (!hasTmux) console.warn("tmux is not installed, so watching a pane is not tested");

/** Shows a version, waits for a file to appear, plays a recording with no pause, and then logs any key that it is sent. */
const PLAYER = `
  const fs = require("node:fs");
  const bytes = fs.readFileSync(process.argv[2]);
  console.log("Unix NetHack Version 3.6.7 - last build today.");
  process.stdin.setRawMode(true).on("data", (keys) => fs.appendFileSync("keys", keys));
  const timer = setInterval(() => {
    if (!fs.existsSync("go")) return;
    clearInterval(timer);
    for (let at = 0; at < bytes.length; at += 12 + bytes.readUInt32LE(at + 8)) {
      process.stdout.write(bytes.subarray(at + 12, at + 12 + bytes.readUInt32LE(at + 8)));
    }
  }, 20);`;

it.skipIf(!hasTmux)(
  "watches a tmux pane, misses nothing, sends no key, and leaves the pane as it was",
  async () => {
    const folder = scratchFolder();
    const file = (name: string) => join(folder, name);
    const tmux = (...args: string[]) =>
      spawnSync("tmux", ["-S", file("socket"), ...args], { encoding: "utf8" }).stdout;
    const pane = (id: string) => tmux("capture-pane", "-p", "-t", id);
    const stateOfGame = () => [
      pane("%0"),
      tmux("display", "-p", "-t", "%0", "#{pane_width} #{pane_height} #{pane_pipe}"),
    ];
    writeFileSync(file("player.cjs"), PLAYER);
    writeFileSync(file("keys"), "");
    const session = ["new-session", "-d", "-x", "80", "-y", "24", "-c", folder];
    tmux("-f", "/dev/null", ...session, process.execPath, "player.cjs", GAME);
    onTestFinished(() => void tmux("kill-server"));
    const command = [process.execPath, MAIN, "nethack", "watch", "--pane", "%0", "--notebook", "game.json"];
    tmux(...session, "sh", "-c", 'trap : INT; "$@"; echo "exit $?"; cat', "sh", ...command);

    await eventually(() => expect(pane("%1")).toContain("Watching pane %0, NetHack 3.6."));
    writeFileSync(file("go"), "");
    await eventually(() => expect(idsOf(saved(file("game.json")))).toEqual(idsOf(REPLAYED)));
    const atHand = REPLAYED.appearances.find((entry) => entry.atHand);
    await eventually(() => expect(pane("%1").split("\n")[1]).toContain(atHand?.item));

    const before = stateOfGame();
    tmux("send-keys", "-t", "%1", "C-c");
    await eventually(() => expect(pane("%1")).toContain("exit 0"));
    await eventually(() => expect(tmux("list-clients")).toBe(""));
    expect(stateOfGame()).toEqual(before);
    expect(readFileSync(file("keys"), "utf8")).toBe("");
    expect(idsOf(saved(file("game.json")))).toEqual(idsOf(REPLAYED));
  },
);

it.skipIf(!hasTmux)("follows a pane that is moved, or whose client is sent away, in 40 columns", async () => {
  const socket = join(scratchFolder(), "socket");
  const tmux = (...args: string[]) => spawnSync("tmux", ["-S", socket, ...args], { encoding: "utf8" }).stdout;
  const view = () => tmux("capture-pane", "-p", "-t", "%3");
  const client = () => tmux("list-clients", "-F", "#{client_name}").trim();
  tmux("-f", "/dev/null", "new-session", "-d", "-s", "game", "stty -echo; cat");
  onTestFinished(() => void tmux("kill-server"));
  tmux("new-window", "-d", "-t", "game:", "cat");
  tmux("new-session", "-d", "-s", "other", "cat");
  const command = [
    process.execPath,
    MAIN,
    "nethack",
    "watch",
    "--pane",
    "%0",
    "-g",
    "3.6",
    "-c",
    "12",
    "--no-dupe",
  ];
  tmux(
    "new-session",
    "-d",
    "-x",
    "40",
    "-y",
    "40",
    "sh",
    "-c",
    '"$@"; echo "exit $?"; cat',
    "sh",
    ...command,
  );

  async function expectHeard(wand: string, price: number) {
    const message = `\x1b[H\x1b[KYou see here a ${wand} wand (for sale, ${price} zorkmids).\x1b[9;9H`;
    writeFileSync(tmux("display", "-p", "-t", "%0", "#{pane_tty}").trim(), message);
    await eventually(() => expect(view()).toContain(`${wand} wand:`));
  }
  await expectHeard("tin", 500);
  tmux("move-window", "-s", "%0", "-t", "other:");
  await expectHeard("glass", 100);
  tmux("switch-client", "-c", client(), "-t", "game");
  await expectHeard("pine", 200);
  tmux("detach-client", "-s", "other");
  await expectHeard("brass", 150);

  expect(view()).toMatch(/^tin wand 500: 50% /m);
  expect(view()).toContain("Watching pane %0, NetHack 3.6.\n");
  tmux("kill-pane", "-t", "%0");
  await eventually(() => expect(view()).toContain("Pane %0 has closed.\nexit 0"));
});
