import { parseNotebook } from "@reckoner/core-nethack";
import type { Page } from "playwright-core";
import { button, downloadFrom, textbox } from "../browser.ts";

export const statusOf = (hero = "Agent the Footpad", charisma = 11) =>
  `${hero} St:17 Dx:18 Co:18 In:9 Wi:13 Ch:${charisma} Chaotic\nDlvl:6 $:0 HP:11(11) Pw:2(2) AC:10 Xp:1/0`;
export const lineOf = (item: string, price: number | string) =>
  `You see here ${item} (for sale, ${price} zorkmids).`;
export const screenOf = (item: string, price: number | string, status = statusOf()) =>
  `${lineOf(item, price)}\n\n${status}\n`;

export const article = (page: Page, name: string) => page.getByRole("article", { name });
export const openView = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
export const exported = async (page: Page) => parseNotebook(await downloadFrom(button(page, "Export")));

export async function state(page: Page, fact: string) {
  await textbox(page, "State a fact").fill(fact);
  await textbox(page, "State a fact").press("Enter");
}
