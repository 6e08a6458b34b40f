import { expect, it } from "vitest";
import {
  button,
  downloadFrom,
  editorText,
  eventually,
  example,
  examplePath,
  expectAccessible,
  inBrowser,
  panel,
  paste,
  stallWorkers,
  upload,
  textbox,
  textOf,
  visit,
} from "../browser.ts";
import { cell } from "./cells.ts";

inBrowser("the garden", () => {
  it("tidies an opened job, and downloads the puzzle's answer", async () => {
    const { page } = await visit("#/garden");
    await page.getByLabel("Open file").setInputFiles(examplePath("garden-2.in"));
    await textOf(panel(page, "Invoice")).toContain("Total cost 16");
    expect(await downloadFrom(button(page, "Download result"))).toBe(example("garden-2.out"));
  });

  it("makes an item unwanted from the bed, or by keyboard from the census, and takes it back", async () => {
    const { page } = await visit("#/garden");
    const invoice = panel(page, "Invoice");
    await page
      .getByRole("group", { name: "Before" })
      .locator(".ground")
      .click({ position: cell(2, 3) });
    await textOf(invoice).toContain("Total cost 28");
    await eventually(() => page.locator(":focus").getAttribute("aria-label")).toBe("Fee for item_4");
    await page.keyboard.type("100\n");
    await textOf(invoice).toContain("Total cost 325");
    await editorText(textbox(page, "Job")).toContain("3 1 \\@/ item_4 100\n");

    await panel(page, "Census").getByRole("button").last().press("Enter");
    await textOf(invoice).toContain("Total cost 326");
    await button(page, "Keep item_4 in the bed").click();
    await textOf(invoice).toContain("Total cost 26");
  });

  it("puts a pasted job in place of the example, wherever the caret is", async () => {
    const { page } = await visit("#/garden");
    await paste(textbox(page, "Job"), example("garden-2.in"), { selectAll: false });
    await textOf(panel(page, "Invoice")).toContain("Total cost 16");
    await page.getByRole("link", { name: "Audit" }).click();
    await editorText(textbox(page, "Bed as left")).toBe("");
    expect(await page.getByText("Example", { exact: true }).count()).toBe(0);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  it("applies each click that is made while the worker is behind", async () => {
    const { page } = await visit("#/garden");
    const invoice = panel(page, "Invoice");
    await textOf(invoice).toContain("Total cost 25");
    const release = await stallWorkers(page);
    await button(page, "Keep weeds in the bed").dblclick();
    await button(page, "Keep snails in the bed").click();
    await panel(page, "Census").getByRole("button").last().click();
    const job = await downloadFrom(button(page, "Download job"), release);
    expect(job).toMatch(/^25 18 2\n1 1 # stones 1\n.* item_2 1\n/);
    await eventually(() => page.locator(":focus").getAttribute("aria-label")).toBe("Fee for item_2");
  });

  it("marks a result that is behind the job, and never downloads it", async () => {
    const { page } = await visit("#/garden");
    await textOf(panel(page, "Invoice")).toContain("Total cost 25");
    const release = await stallWorkers(page);
    await paste(textbox(page, "Job"), example("garden-2.in"));
    await eventually(() => panel(page, "Invoice").getAttribute("aria-busy")).toBe("true");
    expect(await downloadFrom(button(page, "Download result"), release)).toBe(example("garden-2.out"));
  });

  it("keeps a long name and a huge fee exact, and within a phone's width", async () => {
    const { page } = await visit("#/garden", { viewport: { width: 360, height: 800 } });
    await textbox(page, "Name of item 3").fill("two words");
    await page.keyboard.press("Enter");
    await textOf(page.getByRole("alert")).toContain("one word");
    await textbox(page, "Name of item 3").fill("石".repeat(80));
    await page.keyboard.press("Enter");
    await textbox(page, /^Fee for 石/).fill("9".repeat(30));
    await page.keyboard.press("Enter");
    await textOf(panel(page, "Invoice")).toContain(`Total cost ${4n * (10n ** 30n - 1n) + 21n}`);
    await expectAccessible(page);
  });

  it("pages through a great many faults, shows where one is, and downloads them all", async () => {
    const { page } = await visit("#/garden/audit");
    const soil = `${".".repeat(401)}\n`;
    const bed = `${soil}${".#".repeat(200)}.\n`.repeat(100) + soil;
    await paste(textbox(page, "Job"), `401 201 1\n1 1 # stone 2\n${bed}`);
    await paste(textbox(page, "Bed as left"), bed.replace("#", "."));
    await textOf(panel(page, "Faults")).toContain("19999 missed, 0 damaged, 0 added");
    for (let turned = 0; turned < 4; turned++) await button(page, "Next faults").click();
    await button(page, "row 2, column 62").click();
    await eventually(() =>
      page.getByRole("group", { name: "As left" }).evaluate((bed) => bed.scrollLeft),
    ).toBeGreaterThan(0);
    const lines = (await downloadFrom(button(page, "Download audit"))).split("\n");
    expect(lines[19998]).toBe("Missed: stone, untouched (row 200, column 400)");
    expect(await page.locator("*").count()).toBeLessThan(3000);
  });

  it("shows an error at its line, keeps the text, and gives no invoice", async () => {
    const { page } = await visit("#/garden");
    const job = "3 3 0\n...\n..#\n...";
    await paste(textbox(page, "Job"), job);
    await textOf(page.getByRole("alert")).toMatch(/Line 3, column 3: .*edge/);
    await editorText(textbox(page, "Job")).toBe(job);
    expect(await panel(page, "Invoice").count()).toBe(0);
    await button(page, "Go to line").click();
    await page.keyboard.type("@");
    await editorText(textbox(page, "Job")).toContain("..@#");
    await expectAccessible(page);
  });

  it("refuses a file that is not text, and keeps the job", async () => {
    const { page } = await visit("#/garden");
    await page.getByLabel("Open file").setInputFiles(upload("bed.txt", Buffer.from("3 3 0", "utf16le")));
    await textOf(page.getByRole("alert")).toContain("bed.txt: this is not UTF-8");
    await editorText(textbox(page, "Job")).toBe(example("garden-1.in"));
  });

  it("shows a name as it was typed", async () => {
    const { page } = await visit("#/garden/audit");
    const name = "<img/src=x/onerror=alert(1)>";
    await paste(textbox(page, "Job"), example("garden-1.in").replace("snails", name));
    await paste(textbox(page, "Bed as left"), example("garden-1.after"));
    await textOf(panel(page, "Where to look")).toContain(`Missed: ${name}`);
    expect(await page.locator("main img").count()).toBe(0);
  });

  it("passes a perfect job, and lays an error to the right input", async () => {
    const { page } = await visit("#/garden/audit");
    await paste(textbox(page, "Bed as left"), example("garden-1.out"));
    await textOf(panel(page, "Faults")).toContain("A perfect job");
    await paste(textbox(page, "Bed as left"), "...\n");
    await textOf(panel(page, "Bed as left").getByRole("alert")).toContain("Line 1");
  });

  it("draws only the part in view of a pasted 2,000 x 2,000 bed", async () => {
    const { page } = await visit("#/garden");
    const [soil, planted] = [".".repeat(2000), ".#..".repeat(500)];
    const rows =
      `${soil}\n${planted}\n${soil}\n${soil}\n`.repeat(499) +
      `${soil}\n${".@..".repeat(500)}\n${soil}\n${soil}\n`;
    await paste(textbox(page, "Job"), `2000 2000 1\n1 1 # stone 2\n${rows}`);
    await textOf(panel(page, "Invoice")).toContain("Total cost 499000");
    await page.getByRole("group", { name: "Before" }).evaluate((bed) => bed.scrollTo(1e6, 1e6));
    await page.getByRole("group", { name: "After" }).getByTitle("Click to make this unwanted").last().click();
    await textOf(panel(page, "Invoice")).toContain("Total cost 499500");
    expect(await page.locator("*").count()).toBeLessThan(2000);
  });
});
