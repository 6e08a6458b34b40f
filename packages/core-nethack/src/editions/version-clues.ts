// Tells the version of vanilla NetHack from what the game prints about itself.
import type { Clues } from "./edition.ts";
import { VANILLA, versionsWith, type GameVersion } from "./editions.ts";

/** The opening screen, in which 3.4.3 has no number, and the answer to the game's version command. */
const COPYRIGHT = /NetHack, Copyright 1985-(\d{4})/;
const RELEASE = /(?:NetHack| ) Version (\d\.\d\.\d+)/;
const RELEASE_AT_END = / (\d\.\d\.\d)\S*$/m;

function versionsWhere(fits: (clues: Clues) => boolean): GameVersion[] | undefined {
  const editions = VANILLA.editions.filter(({ clues }) => fits(clues));
  return editions.length > 0 ? editions.map(({ version }) => version) : undefined;
}

/** The versions that a banner or a version line in the text allows, if there is one. */
export function versionsInBanner(text: string): GameVersion[] | undefined {
  if (!text.includes("NetHack")) return undefined;
  const year = Number(COPYRIGHT.exec(text)?.[1] ?? Infinity);
  const shown = RELEASE.exec(text)?.[1] ?? "";
  return (
    versionsWhere(({ copyright }) => copyright === year) ??
    versionsWhere(
      ({ release, formerly }) =>
        release?.test(shown) === true ||
        (formerly !== undefined && formerly.release.test(shown) && year >= formerly.since),
    )
  );
}

/** The versions that the status lines below the attributes allow. */
export function versionsOnStatus(lines: string): readonly GameVersion[] {
  const shown = RELEASE_AT_END.exec(lines)?.[1] ?? "";
  const numbered = VANILLA.editions.find(
    ({ clues, wordings }) => wordings.has("status-release") && clues.release?.test(shown),
  );
  if (numbered) return [numbered.version];
  if (/ Exp:\d/.test(lines)) return versionsWith(VANILLA, "status-exp");
  return / Xp:\d+(?: +[A-Z]|$)/m.test(lines) ? versionsWith(VANILLA, "status-xp-alone") : VANILLA.versions;
}
