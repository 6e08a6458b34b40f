// Times whole processes. Needs bash, GNU time and, for the peers, g++.
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { commandPath } from "../scripts/workspace.mjs";

// Node loads these at every start, which says nothing of the work and would skew each ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const WORK = join(import.meta.dirname, ".work");
mkdirSync(WORK, { recursive: true });

/** A path in the benchmark's scratch folder, which is kept between runs. */
export const workFile = (name) => join(WORK, name);

/** A job that runs our command. A job is `{ command, stdin? }`. */
export const reckoner = (...args) => ({ command: [process.execPath, commandPath, ...args] });

/** Compiles peers/NAME.cpp, and returns the program's path. */
export function compilePeer(name, ...flags) {
  const source = join(import.meta.dirname, "peers", `${name}.cpp`);
  const program = workFile(name);
  if (!existsSync(program) || statSync(program).mtimeMs < statSync(source).mtimeMs) {
    execFileSync("g++", ["-O3", "-march=native", source, ...flags, "-o", program], { stdio: "inherit" });
  }
  return program;
}

/** Runs a job once. GNU time gives its peak memory, and bash its CPU time, which GNU time rounds to 10 ms. */
export function measure({ command, stdin }, output = workFile("output")) {
  const [memory, cpu] = [workFile("memory"), workFile("cpu")];
  const script = 'TIMEFORMAT="%3U %3S"; cpu=$1; shift; { time "$@" 2>&3; } 3>&2 2>"$cpu"';
  const stdio = [stdin ? openSync(stdin, "r") : "ignore", openSync(output, "w"), "inherit"];
  const args = ["-f", "%M", "-o", memory, "bash", "-c", script, "bash", cpu, ...command];
  const { status, error } = spawnSync("/usr/bin/time", args, { stdio, env: { ...process.env, LC_ALL: "C" } });
  stdio.filter(Number.isInteger).forEach((descriptor) => closeSync(descriptor));
  if (status !== 0) throw new Error(`${command.join(" ")} failed`, { cause: error });
  const [user, system] = readFileSync(cpu, "utf8").split(" ").map(Number);
  return { seconds: user + system, megabytes: (Number(readFileSync(memory, "utf8")) * 1024) / 1e6, output };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the jobs in turn, `rounds` times over. For each: median CPU seconds, peak megabytes, and its output's path. */
export function race(jobs, rounds = 5) {
  const runs = Array.from({ length: rounds }, () =>
    jobs.map((job, i) => measure(job, workFile(`output-${i}`))),
  );
  return jobs.map((_, i) => ({
    seconds: median(runs.map((round) => round[i].seconds)),
    megabytes: Math.max(...runs.map((round) => round[i].megabytes)),
    output: runs[0][i].output,
  }));
}

export function assertSameFiles(first, second) {
  if (spawnSync("cmp", ["-s", first, second]).status !== 0) throw new Error(`${first} and ${second} differ`);
}

/** Prints a figure beside its target: `{ atLeast }`, `{ atMost }` or neither. */
export function report(work, value, unit, { atLeast, atMost, detail = "" } = {}) {
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const bound = atLeast ?? atMost;
  const target =
    bound === undefined ? "" : `${met ? "meets" : "MISSES"} ${atLeast === undefined ? "≤" : "≥"} ${bound}`;
  const figure = `${value.toFixed(value < 100 ? 2 : 0)} ${unit}`;
  console.log(`  ${work.padEnd(52)} ${figure.padStart(16)}  ${target.padEnd(15)} ${detail}`.trimEnd());
}
