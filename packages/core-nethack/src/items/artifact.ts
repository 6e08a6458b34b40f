// The artifacts, which are priced by a cost of their own.
/** Each artifact's name, less any "the", with its type and its own cost [artilist.h]. */
// prettier-ignore
export const ARTIFACTS: readonly (readonly [name: string, identity: string, cost: number])[] = [
  ["Excalibur", "long sword", 4000], ["Stormbringer", "runesword", 8000], ["Mjollnir", "war hammer", 4000],
  ["Cleaver", "battle-axe", 1500], ["Grimtooth", "orcish dagger", 300], ["Sting", "elven dagger", 800],
  ["Orcrist", "elven broadsword", 2000], ["Magicbane", "athame", 3500], ["Frost Brand", "long sword", 3000],
  ["Fire Brand", "long sword", 3000], ["Dragonbane", "broadsword", 500], ["Werebane", "silver saber", 1500],
  ["Grayswandir", "silver saber", 8000], ["Giantslayer", "long sword", 200],
  ["Ogresmasher", "war hammer", 200], ["Trollsbane", "morning star", 200],
  ["Vorpal Blade", "long sword", 4000], ["Snickersnee", "katana", 1200], ["Sunsword", "long sword", 1500],
  ["Orb of Detection", "crystal ball", 2500], ["Heart of Ahriman", "luckstone", 2500],
  ["Sceptre of Might", "mace", 2500], ["Staff of Aesculapius", "quarterstaff", 5000],
  ["Magic Mirror of Merlin", "mirror", 1500], ["Eyes of the Overworld", "lenses", 2500],
  ["Mitre of Holiness", "helm of brilliance", 2000], ["Longbow of Diana", "bow", 4000],
  ["Master Key of Thievery", "skeleton key", 3500], ["Tsurugi of Muramasa", "tsurugi", 4500],
  ["Platinum Yendorian Express Card", "credit card", 7000], ["Orb of Fate", "crystal ball", 3500],
  ["Eye of the Aethiopica", "amulet of ESP", 4000],
  // Demonbane's type differs between versions.
  ["Demonbane", "long sword", 2500], ["Demonbane", "mace", 2500], ["Demonbane", "silver mace", 2500],
];

/** The costs of the artifacts of a type: all of them, or the one that bears `name`. */
export function artifactCosts(identity: string, name?: string): number[] {
  const bare = name?.replace(/^the /i, "");
  return ARTIFACTS.filter((row) => row[1] === identity && (bare ?? row[0]) === row[0]).map((row) => row[2]);
}
