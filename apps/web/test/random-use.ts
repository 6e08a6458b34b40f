import fc from "fast-check";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, eventually, reload } from "./browser.ts";

/** Something that a user does. `choice` is a random whole number. It may do nothing where it does not apply. */
export type Act = (page: Page, choice: number) => Promise<unknown>;

/** Presses one of the enabled buttons that have such a name, if there is any. */
export async function clickAny(page: Page, name: RegExp, choice: number) {
  const controls = await page.getByRole("button", { name, disabled: false }).all();
  await controls[choice % controls.length]?.press("Enter");
}

/** Runs in the page: all that the open view shows, or null while an answer is on its way. */
function readView() {
  const view = document.querySelector<HTMLElement>(".tool:not([hidden]) .workspace");
  if (!view || view.querySelector("[aria-busy=true]")) return null;
  const controls = [...view.querySelectorAll<HTMLInputElement>("input, select, [aria-pressed]")];
  const text = [...view.querySelectorAll<HTMLElement>(":scope > :not(.undo-bar)")].map(
    (part) => part.innerText,
  );
  return JSON.stringify([
    text.join("\n").split("\n"),
    controls.map((control) => [control.value, control.checked, control.ariaPressed]),
  ]);
}

async function shown(page: Page): Promise<unknown> {
  return JSON.parse((await (await page.waitForFunction(readView)).jsonValue()) ?? "");
}

async function press(page: Page, name: "Undo" | "Redo") {
  const control = button(page, name);
  const isEnabled = await control.isEnabled();
  if (isEnabled) await control.press("Enter");
  return isEnabled;
}

/**
 * Does seeded random acts, undos, redos and reloads in the open view. What is shown must be what a reload shows,
 * undoing every step must give the start, and redoing them the end. A panel must be `busy` while it is behind, and
 * an act must not leave a passing notice, such as a refusal, on show.
 */
export async function useAtRandom(page: Page, acts: readonly Act[], { steps = 30, seed = 10149 } = {}) {
  const expectShown = (wanted: unknown) => eventually(() => shown(page)).toEqual(wanted);
  async function expectStored() {
    const before = await shown(page);
    await reload(page);
    await expectShown(before);
  }
  const others: Act[] = [() => press(page, "Undo"), () => press(page, "Redo"), expectStored];
  const act = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...acts) },
    { weight: 1, arbitrary: fc.constantFrom(...others) },
  );

  const start = await shown(page);
  const script = fc.sample(fc.noBias(fc.tuple(act, fc.nat(999))), { numRuns: steps, seed });
  for (const [next, choice] of script) {
    await next(page, choice);
    await shown(page);
  }
  await expectStored();

  const end = await shown(page);
  let undone = 0;
  while (await press(page, "Undo")) undone++;
  expect(undone).toBeGreaterThan(0);
  await expectShown(start);
  await expectStored();
  for (; undone > 0; undone--) await press(page, "Redo");
  await expectShown(end);
}
