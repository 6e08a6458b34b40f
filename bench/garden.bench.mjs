// The peer needs OpenCV: apt-get install libopencv-imgproc-dev. The inputs take about 600 MB, and 2 GB more briefly.
import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertSameFiles, compilePeer, measure, race, reckoner, report, workFile } from "./measure.mjs";

const SIDE = 10_000;
/** The last row and column of an item that fills the bed. */
const LAST = SIDE - 4;
const HASH = "#".charCodeAt(0);
const peer = compilePeer("opencv-peer", "-I/usr/include/opencv4", "-lopencv_core", "-lopencv_imgproc");
const garden = (...args) => reckoner("garden", ...args);
const seconds = (run) => `${run.seconds.toFixed(2)} s`;

function plant(kinds, fill) {
  const prefix = workFile(`garden-${kinds}-${fill}`);
  const args = [prefix, SIDE, SIDE, kinds, 1, fill].map(String);
  if (!existsSync(`${prefix}.out`))
    execFileSync(process.execPath, [join(import.meta.dirname, "plant.mjs"), ...args]);
  return { job: `${prefix}.in`, answer: `${prefix}.out` };
}

/** Writes the job again with its bed repeated, one below the other. */
function stack(job, times, path) {
  const bytes = readFileSync(job);
  const bedStart = bytes.length - SIDE * (SIDE + 1);
  writeFileSync(path, bytes.toString("utf8", 0, bedStart).replace(/ \d+/, ` ${times * SIDE}`));
  for (let copy = 0; copy < times; copy++) appendFileSync(path, bytes.subarray(bedStart));
}

/** Writes a job with an empty catalogue, whose bed is drawn by a rule. */
function drawBed(isGlyph, path) {
  const stride = SIDE + 1;
  const bed = Buffer.alloc(SIDE * stride, `${".".repeat(SIDE)}\n`);
  for (let y = 0; y <= LAST; y++) {
    for (let x = 0; x <= LAST; x++) if (isGlyph(x, y)) bed[(y + 1) * stride + x + 1] = HASH;
  }
  writeFileSync(path, `${SIDE} ${SIDE} 0\n`);
  appendFileSync(path, bed);
}

/** Writes a 3 x 3 pattern that the job's bed holds: the first item of one cell in its catalogue, with its frame. */
function patternFor(job) {
  const [, glyph] = /^1 1 (\S) /m.exec(readFileSync(job, "latin1"));
  const path = workFile("garden-pattern.txt");
  writeFileSync(path, `...\n.${glyph}.\n...\n`);
  return path;
}

let denseTidy;
for (const fill of [1, 0.02]) {
  const { job, answer } = plant(100, fill);
  const jobs = [
    garden("tidy", job),
    { command: [peer, job] },
    garden("census", job),
    garden("audit", job, answer),
    garden("census", "--loose", job),
    garden("find", patternFor(job), job),
  ];
  const [tidy, theirs, census, audit, loose, find] = race(jobs, 5);
  assertSameFiles(tidy.output, answer);
  assertSameFiles(theirs.output, answer);
  denseTidy ??= tidy;

  const bed = `10,000 x 10,000, fill ${fill}`;
  const detail = `${seconds(tidy)} against ${seconds(theirs)}`;
  report(`tidy against OpenCV, ${bed}`, theirs.seconds / tidy.seconds, "x", { atLeast: 5, detail });
  report("  peak memory", tidy.megabytes, "MB", {
    atMost: 128,
    detail: `against ${theirs.megabytes.toFixed(0)} MB`,
  });
  const auditBytes = 1 + statSync(answer).size / statSync(job).size;
  for (const [name, run, bytes] of [
    ["census", census, 1],
    ["audit", audit, auditBytes],
  ]) {
    const detail = `${seconds(run)}, ${run.megabytes.toFixed(0)} MB`;
    report(`  ${name}'s time for each byte, over tidy's`, run.seconds / bytes / tidy.seconds, "x", {
      atMost: 2,
      detail,
    });
  }

  for (const [work, run, base, atMost] of [
    ["loose census's time, over strict census's", loose, census, 2],
    ["find's time with a 3 x 3 pattern, over tidy's", find, tidy, 1],
  ]) {
    report(`  ${work}`, run.seconds / base.seconds, "x", { atMost, detail: seconds(run) });
    report("    peak memory", run.megabytes, "MB", { atMost: 128 });
  }

  const idle = garden("audit", job, job).command;
  const idleAudit = measure({ command: ["bash", "-c", '"$@"; test $? = 1', "bash", ...idle] });
  report("  peak memory to audit a bed that nobody touched", idleAudit.megabytes, "MB", {
    atMost: 128,
    detail: seconds(idleAudit),
  });

  const tall = workFile("garden-tall.in");
  stack(job, 10, tall);
  const tallTidy = measure(garden("tidy", tall));
  rmSync(tall);
  rmSync(tallTidy.output);
  report("  peak memory with ten times the rows", tallTidy.megabytes, "MB", {
    atMost: 128,
    detail: seconds(tallTidy),
  });
}

const many = plant(3000, 1);
const [manyKinds] = race([garden("tidy", many.job)], 3);
assertSameFiles(manyKinds.output, many.answer);
report("tidy's time with 3,000 kinds, over 100", manyKinds.seconds / denseTidy.seconds, "x", {
  detail: seconds(manyKinds),
});

const isOnRing = (x, y) => Math.min(x, y, LAST - x, LAST - y) % 2 === 0;
const largeItems = [
  ["one bed-sized spiral", (x, y) => isOnRing(x, y) !== (x < LAST / 2 && y === x + 1)],
  ["one bed-sized comb", (x, y) => x % 2 === 0 || y === LAST],
  ["one bed-sized diagonal", (x, y) => x + y === LAST],
  ["2,500 nested rings, loose", isOnRing, "--loose"],
  ["5,000 long diagonals, loose", (x, y) => (x + y) % 4 === 0, "--loose"],
];
for (const [name, isGlyph, ...flags] of largeItems) {
  const job = workFile("garden-large.in");
  drawBed(isGlyph, job);
  const run = measure(garden("tidy", ...flags, job));
  rmSync(job);
  report(`tidy's time on ${name}, over fill 1`, run.seconds / denseTidy.seconds, "x", {
    detail: `${seconds(run)}, ${run.megabytes.toFixed(0)} MB`,
  });
}
