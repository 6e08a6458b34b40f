// The roles and their rank titles, which tell a role from the status line [role.c].

/** Each role's ranks from the lowest, of either gender. No two roles that pay different prices share a title. */
// prettier-ignore
const RANKS: Readonly<Record<string, string>> = {
  Archeologist: "Digger/Field Worker/Investigator/Exhumer/Excavator/Spelunker/Speleologist/Collector/Curator",
  Barbarian:
    "Plunderer/Plunderess/Pillager/Bandit/Brigand/Raider/Reaver/Slayer/Chieftain/Chieftainess/Conqueror/Conqueress",
  Caveman: "Troglodyte/Aborigine/Wanderer/Vagrant/Wayfarer/Roamer/Nomad/Rover/Pioneer",
  Healer:
    "Rhizotomist/Empiric/Embalmer/Dresser/Medicus ossium/Medica ossium/Herbalist/Magister/Magistra/Physician/" +
    "Chirurgeon",
  Knight: "Gallant/Esquire/Bachelor/Sergeant/Knight/Banneret/Chevalier/Chevaliere/Seignieur/Dame/Paladin",
  Monk:
    "Candidate/Novice/Initiate/Student of Stones/Student of Waters/Student of Metals/Student of Winds/" +
    "Student of Fire/Master",
  Priest: "Aspirant/Acolyte/Adept/Priest/Priestess/Curate/Canon/Canoness/Lama/Patriarch/Matriarch/High Priest/High Priestess",
  Ranger: "Tenderfoot/Lookout/Trailblazer/Reconnoiterer/Reconnoiteress/Scout/Arbalester/Archer/Sharpshooter/Marksman/Markswoman",
  Rogue: "Footpad/Cutpurse/Rogue/Pilferer/Robber/Burglar/Filcher/Magsman/Magswoman/Thief",
  Samurai: "Hatamoto/Ronin/Ninja/Kunoichi/Joshu/Ryoshu/Kokushu/Daimyo/Kuge/Shogun",
  Tourist: "Rambler/Sightseer/Excursionist/Peregrinator/Peregrinatrix/Traveler/Journeyer/Voyager/Explorer/Adventurer",
  Valkyrie: "Stripling/Skirmisher/Fighter/Man-at-arms/Woman-at-arms/Warrior/Swashbuckler/Hero/Heroine/Champion/Lord/Lady",
  Wizard: "Evoker/Conjurer/Thaumaturge/Magician/Warlock/Witch/Enchanter/Enchantress/Sorcerer/Sorceress/Wizard/Mage",
  Convict: "Detainee/Inmate/Jail-bird/Prisoner/Outlaw/Crook/Desperado/Felon/Fugitive",
  "Flame Mage": "Spark/Igniter/Broiler/Combuster/Torcher/Scorcher/Incinerator/Disintegrator/Flame-Master",
  "Ice Mage": "Cooler/Condenser/Chiller/Froster/Permafroster/Icer/Freezer/Sublimer/Ice-Master",
  Necromancer: "Gravedigger/Mortician/Zombie Lord/Ghoul Master/Necromancer/Undead Master/Lich Lord",
  "Undead Slayer": "Assistant/Eliminator/Exterminator/Destroyer/Vindicator/Undead Slayer",
  Yeoman: "Usher/Steward/Stewardess/Keeper/Marshal/Master Steward/Master Stewardess/Chamberlain/Constable/Chancellor/Regent",
};

/** Those of every edition in which a role bears on prices. */
export const ROLES: readonly string[] = Object.keys(RANKS);

/** The roles that vanilla NetHack has. */
export const VANILLA_ROLES = ROLES.slice(0, ROLES.indexOf("Wizard") + 1);

export function roleWithRank(rank: string): string | undefined {
  return ROLES.find((role) => RANKS[role]?.split("/").includes(rank));
}
