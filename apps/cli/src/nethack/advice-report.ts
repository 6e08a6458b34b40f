// Draws what to try next with an item, what that risks, and which items could be a wanted type.
import { formatPercent, type Advice, type CouldBe, type Harm, type TestAdvice } from "@reckoner/core-nethack";
import { listed, printable } from "@reckoner/text-io";
import { paint } from "../io/terminal.ts";
import { WIDTH, wrapList } from "./layout.ts";

/** The short form leaves out a risk below this. */
const SLIGHT_RISK = 0.005;

const share = (probability: number): string => formatPercent(probability).padStart(4);

function describeResults({ note, results, harm }: TestAdvice, width: number): string[] {
  return [
    ...(note === null ? [] : [`    ${note}`]),
    ...results.flatMap(({ seen, probability, identities }) => {
      const lead = `    ${share(probability)} ${seen}:`;
      const line = `${lead} ${identities.join(", ")}`;
      return line.length <= width ? line : [lead, ...wrapList(" ".repeat(11), identities, width)];
    }),
    ...(harm?.causes ?? []).map(({ identity, effect }) => `    if it is ${identity}: ${effect}`),
  ];
}

const describeCauses = ({ causes }: Harm): string[] =>
  causes.map(({ identity, effect, probability }) => `    ${share(probability)} ${identity}: ${effect}`);

/** A line for the test and one for the harm. `inFull` adds each result and each cause. */
export function describeAdvice({ test, harm }: Advice, inFull = false, width: number = WIDTH): string[] {
  const lines = [];
  if (test) {
    lines.push(
      paint("cyan", `  ${test.action}${test.usesItUp ? ", and likely lose it" : ""}: ${test.summary}`),
    );
    if (inFull) lines.push(...describeResults(test, width));
  }
  if (harm && (inFull || harm.probability >= SLIGHT_RISK)) {
    lines.push(
      paint("yellow", `  risk in ${harm.action}: ${formatPercent(harm.probability)} ${harm.summary}`),
    );
    if (inFull) lines.push(...describeCauses(harm));
  }
  return lines;
}

/** The likeliest `most` of the matches. */
export function describeCouldBe({ types, matches }: CouldBe, most = Infinity): string[] {
  const wanted = listed(types, "or");
  if (matches.length === 0) return [`No item here could be: ${wanted}`];
  return [
    `Could be ${wanted}:`,
    ...matches
      .slice(0, most)
      .map(
        ({ item, identity, probability }) =>
          `  ${share(probability)}  ${printable(item)}${types.length > 1 ? ` (${identity})` : ""}`,
      ),
    ...(matches.length > most ? [`  … and ${matches.length - most} more`] : []),
  ];
}
