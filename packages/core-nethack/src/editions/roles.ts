// The roles, and the ranks by which the status lines show them [roles].

/** From the lowest. The forms for a man and for a woman are joined by a slash. */
const RANKS: Readonly<Record<string, string>> = {
  Archeologist:
    "Digger, Field Worker, Investigator, Exhumer, Excavator, Spelunker, Speleologist, Collector, Curator",
  Barbarian:
    "Plunderer/Plunderess, Pillager, Bandit, Brigand, Raider, Reaver, Slayer, Chieftain/Chieftainess, Conqueror/Conqueress",
  Caveman: "Troglodyte, Aborigine, Wanderer, Vagrant, Wayfarer, Roamer, Nomad, Rover, Pioneer",
  Healer:
    "Rhizotomist, Empiric, Embalmer, Dresser, Medicus ossium/Medica ossium, Herbalist, Magister/Magistra, Physician, Chirurgeon",
  Knight:
    "Gallant, Esquire, Bachelor, Sergeant, Knight, Banneret, Chevalier/Chevaliere, Seignieur/Dame, Paladin",
  Monk: "Candidate, Novice, Initiate, Student of Stones, Student of Waters, Student of Metals, Student of Winds, Student of Fire, Master",
  Priest:
    "Aspirant, Acolyte, Adept, Priest/Priestess, Curate, Canon/Canoness, Lama, Patriarch/Matriarch, High Priest/High Priestess",
  Ranger:
    "Tenderfoot, Lookout, Trailblazer, Reconnoiterer/Reconnoiteress, Scout, Arbalester, Archer, Sharpshooter, Marksman/Markswoman",
  Rogue: "Footpad, Cutpurse, Rogue, Pilferer, Robber, Burglar, Filcher, Magsman/Magswoman, Thief",
  Samurai: "Hatamoto, Ronin, Ninja/Kunoichi, Joshu, Ryoshu, Kokushu, Daimyo, Kuge, Shogun",
  Tourist:
    "Rambler, Sightseer, Excursionist, Peregrinator/Peregrinatrix, Traveler, Journeyer, Voyager, Explorer, Adventurer",
  Valkyrie:
    "Stripling, Skirmisher, Fighter, Man-at-arms/Woman-at-arms, Warrior, Swashbuckler, Hero/Heroine, Champion, Lord/Lady",
  Wizard:
    "Evoker, Conjurer, Thaumaturge, Magician, Enchanter/Enchantress, Sorcerer/Sorceress, Necromancer, Wizard, Mage",
};
const FOR_A_WOMAN: Readonly<Record<string, string>> = { Cavewoman: "Caveman", Priestess: "Priest" };

export interface Rank {
  readonly role: string;
  /** The highest experience level that has this rank [xlev_to_rank]. */
  readonly lastLevel: number;
}

const BY_TITLE = new Map(
  Object.entries(RANKS).flatMap(([role, ranks]) =>
    ranks
      .split(", ")
      .flatMap((titles, i) =>
        titles
          .split("/")
          .map((title): [string, Rank] => [title, { role, lastLevel: Math.max(2, 4 * i + 1) }]),
      ),
  ),
);

export const rankTitled = (title: string): Rank | undefined => BY_TITLE.get(title);

/** One name for a role, whichever the hero's sex. */
export const roleNamed = (name: string): string => FOR_A_WOMAN[name] ?? name;

/** The roles that variants add, of those variants in which a role bears on prices. */
const VARIANT_RANKS: Readonly<Record<string, string>> = {
  Convict: "Detainee, Inmate, Jail-bird, Prisoner, Outlaw, Crook, Desperado, Felon, Fugitive",
  "Flame Mage":
    "Spark, Igniter, Broiler, Combuster, Torcher, Scorcher, Incinerator, Disintegrator, Flame-Master",
  "Ice Mage": "Cooler, Condenser, Chiller, Froster, Permafroster, Icer, Freezer, Sublimer, Ice-Master",
  Necromancer: "Gravedigger, Mortician, Zombie Lord, Ghoul Master, Undead Master, Lich Lord",
  "Undead Slayer": "Assistant, Eliminator, Exterminator, Destroyer, Vindicator, Undead Slayer",
  Yeoman:
    "Usher, Steward, Stewardess, Keeper, Marshal, Master Steward, Chamberlain, Constable, Chancellor, Regent",
};

export const ROLES: readonly string[] = Object.keys({ ...RANKS, ...VARIANT_RANKS });

/** The role that has a rank which vanilla NetHack lacks. */
export function roleWithVariantRank(title: string): string | undefined {
  return ROLES.find((role) => VARIANT_RANKS[role]?.split(", ").includes(title));
}
