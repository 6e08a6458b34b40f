import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { formatInvoice, tidy } from "../src/index.ts";

const example = (name: string) => readFileSync(new URL(`../../../examples/${name}`, import.meta.url), "utf8");

it.each(["garden-1", "garden-2"])("gives the published answer to %s", (name) => {
  const { after, invoice } = tidy(example(`${name}.in`));
  expect(`${after.join("\n")}\n${formatInvoice(invoice)}`).toBe(example(`${name}.out`));
});
