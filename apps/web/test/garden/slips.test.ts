import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import {
  PHONE,
  button,
  downloadFrom,
  editorText,
  eventually,
  example,
  inBrowser,
  isInSight,
} from "../browser.ts";
import { panel, paste, reload, textOf, textbox, visit } from "../browser.ts";
import { useAtRandom, type Act } from "../random-use.ts";

const toggle = (page: Page, name: string) => page.getByRole("checkbox", { name });

async function enter(page: Page, name: string | RegExp, text: string) {
  const field = textbox(page, name).first();
  if ((await field.count()) === 0) return;
  await field.fill(text);
  await field.press("Enter");
}

inBrowser("slips in the garden", () => {
  it("bills a whole fee or name, and never the valid start of one", async () => {
    const { page } = await visit("#/garden");
    const invoice = panel(page, "Invoice");
    const typeInto = async (name: string, text: string) => {
      await textbox(page, name).selectText();
      await page.keyboard.type(text);
      await page.keyboard.press("Tab");
    };
    await typeInto("Fee for stones", "1,000");
    await textOf(invoice).toContain("Total cost 4021");
    await typeInto("Fee for snails", "2.50");
    await typeInto("Name of item 1", "garden weed");
    await textOf(invoice).toMatch(/one word.*"2.50" is not a whole number.*Total cost 4021/);
    await editorText(textbox(page, "Job")).toContain(" weeds 5\n");
  });

  it("removes one entry at a double click, and brings it back after a reload", async () => {
    const { page } = await visit("#/garden");
    await button(page, "Keep weeds in the bed").dblclick({ delay: 100 });
    await textOf(panel(page, "Invoice")).toContain("Total cost 10");
    await reload(page);
    await textOf(panel(page, "Invoice")).toContain("Total cost 10");
    await button(page, "Undo").click();
    await textOf(panel(page, "Invoice")).toMatch(/Example.*Total cost 25/);
  });

  it("takes a key in a large job as an edit", async () => {
    const { page } = await visit("#/garden");
    await paste(textbox(page, "Job"), `${".".repeat(600)}\n`.repeat(600));
    await textOf(panel(page, "Census")).toContain("The bed is empty");
    await page.keyboard.press("ControlOrMeta+Home");
    await page.keyboard.type(".");
    await textOf(page.getByRole("alert")).toContain("this row has 601 cells, but the rows below it have 600");
  });

  it("blames a short first row, and mends it in view where Go to line leads", async () => {
    const { page } = await visit("#/garden");
    const row = ".".repeat(300);
    await paste(textbox(page, "Job"), `${row.slice(1)}\n${row}\n${row}\n`);
    await textOf(page.getByRole("alert")).toContain("Line 1, column 300");
    await button(page, "Go to line").click();
    await page.keyboard.type(".");
    await editorText(textbox(page, "Job")).toBe(`${row}\n`.repeat(3));
    await eventually(() => page.locator(".cm-scroller").evaluate((box) => box.scrollLeft)).toBeGreaterThan(
      1000,
    );
  });

  it("labels the audit's example, warns of a wrong invoice, and puts the verdict in the file", async () => {
    const { page } = await visit("#/garden/audit");
    for (const name of ["Job", "Bed as left", "Faults"]) await textOf(panel(page, name)).toContain("Example");
    await paste(textbox(page, "Bed as left"), example("garden-1.out").replace("cost 25", "cost 250"));
    await textOf(panel(page, "Bed as left")).toContain('the invoice says "total cost 250"');
    expect(await downloadFrom(button(page, "Download audit"))).toMatch(
      /^A perfect job\. The invoice that came with the bed is wrong\.\n[^]*total cost 25\n$/,
    );
  });

  it("keeps mirror images on, and says how to get the same bill from the job's file", async () => {
    const { page } = await visit("#/garden");
    await toggle(page, "Mirror images").check();
    await reload(page);
    await textOf(panel(page, "Flowerbed")).toContain("reckoner garden tidy --mirror garden-job.txt");
  });

  it.each([
    ["tidy", "comes to 25"],
    ["find", "matches."],
    ["audit", "2 missed"],
  ])("has the answer of %s on a phone's first screen", async (view, answer) => {
    const { page } = await visit(`#/garden/${view}`, PHONE);
    await eventually(() => isInSight(page.getByText(answer).first())).toBe(true);
  });

  it("keeps each ✕ of the invoice in sight at 320 pixels", async () => {
    const { page } = await visit("#/garden", { ...PHONE, viewport: { width: 320, height: 568 } });
    const lines = page.getByRole("group", { name: "Invoice lines" });
    expect(await lines.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });

  const JOBS = [
    example("garden-snails.in"),
    example("garden-life.cells"),
    example("garden-dungeon.txt"),
    "#.#\n",
  ];
  const oneOf = <Value>(values: readonly Value[], choice: number) => values[choice % values.length] as Value;
  const pressOne = async (controls: ReturnType<Page["locator"]>, choice: number) => {
    const count = await controls.count();
    if (count > 0) await controls.nth(choice % count).press("Enter");
  };
  const everywhere: Act[] = [
    (page, choice) => paste(textbox(page, "Job"), oneOf(JOBS, choice)),
    (page, choice) =>
      page
        .getByRole("checkbox")
        .nth(choice % 2)
        .press("Space"),
    (page, choice) => enter(page, "Soil", oneOf(["space", "", ""], choice)),
    (page, choice) => pressOne(button(page, /^(Read it as|Take spaces|Skip lines)/), choice),
  ];

  it.each<[string, Act[]]>([
    [
      "tidy",
      [
        (page, choice) => pressOne(page.locator(".census button"), choice),
        (page, choice) => pressOne(button(page, /^Keep /), choice),
        (page, choice) => enter(page, /^Fee for/, String(choice)),
      ],
    ],
    ["find", [(page, choice) => paste(textbox(page, "Pattern"), oneOf(["#", "O.", "--"], choice))]],
    ["audit", [(page, choice) => paste(textbox(page, "Bed as left"), oneOf(JOBS, choice))]],
  ])("shows what is stored, and undoes every step, under random use of %s", async (view, acts) => {
    const { page } = await visit(`#/garden/${view}`);
    await useAtRandom(page, [...everywhere, ...acts, ...acts], { steps: view === "tidy" ? 30 : 12 });
  });
});
