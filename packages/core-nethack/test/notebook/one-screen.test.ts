import { expect, it } from "vitest";
import {
  InputError,
  emptyNotebook,
  evidenceOnScreen,
  hasGameEvidence,
  inspectWithNotebook,
  isFromRecording,
  noteScreen,
  parseFact,
  stateFact,
  stateGame,
  statedGame,
  undoScreen,
} from "../../src/index.ts";

const wand = (look: string) => `You see here a ${look} wand (for sale, 500 zorkmids).`;

it("holds one stated version, which is no finding and can be taken back", () => {
  const stated = stateGame(stateGame(emptyNotebook(), { version: "3.4.3" }), { version: "3.6" });
  expect([statedGame(stated).version, stated.evidence.length, hasGameEvidence(stated)]).toEqual([
    "3.6",
    1,
    false,
  ]);
  expect(stated).toEqual(noteScreen(emptyNotebook(), "", { version: "3.6" }));
  expect(stateGame(stated, { version: "3.6" })).toBe(stated);
  expect(stateGame(stated, {})).toEqual(emptyNotebook());
  expect(() => stateGame(stated, { version: "9" as never })).toThrow(InputError);
  expect(() => hasGameEvidence(null as never)).toThrow(InputError);
});

it("is from a recording that has most of its prices, whatever the player has stated", () => {
  const priced = (...looks: string[]) =>
    looks.reduce((notebook, look) => noteScreen(notebook, wand(look)), emptyNotebook());
  const stated = stateGame(stateFact(priced("oak"), parseFact("the tin wand is cold")), { version: "3.6" });
  expect(isFromRecording(stated, priced("oak", "pine"))).toBe(true);
  expect(isFromRecording(priced("oak", "pine", "tin"), priced("oak", "pine"))).toBe(true);
  expect(isFromRecording(priced("oak", "tin"), priced("oak", "pine"))).toBe(false);
  expect(isFromRecording(emptyNotebook(), priced("oak"))).toBe(true);
  expect(() => isFromRecording(stated, null as never)).toThrow(InputError);
});

it("gives a screen's own evidence, whether the notebook had it or not", () => {
  const before = noteScreen(emptyNotebook(), wand("tin"), { version: "3.6" });
  expect(evidenceOnScreen(before, wand("pine"))).toMatchObject([{ message: wand("pine") }]);
  expect(evidenceOnScreen(before, wand("tin"))).toMatchObject([{ message: wand("tin") }]);
  expect(evidenceOnScreen(before, "Hello.")).toEqual([]);
});

it("takes back one screen, and keeps what came after it", () => {
  const fact = parseFact("the oak wand is death");
  const before = noteScreen(emptyNotebook(), wand("tin"));
  const after = noteScreen(before, wand("pine"));
  expect(undoScreen(stateFact(after, fact), { before, after })).toEqual(stateFact(before, fact));
});

it("gives a conflict as data, beside its warning", () => {
  const notebook = stateFact(noteScreen(emptyNotebook(), wand("tin")), parseFact("the tin wand is light"));
  const [warning] = inspectWithNotebook(notebook, wand("tin")).warnings;
  expect(warning?.conflict?.evidence).toHaveLength(2);
});
