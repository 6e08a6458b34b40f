// The items of the first edition, which the others patch.
import type { ItemClass, Trait } from "./item.ts";

/** `odds` is the item's weight within its class when the game makes one at random. */
export type Row = readonly [name: string, cost: number, odds: number, appearance?: string | undefined];

export interface Section {
  readonly class: ItemClass;
  readonly trait?: Trait;
  readonly costFollowsLook?: boolean;
  readonly rows: readonly Row[];
  /** The appearances that each game deals out to these rows. Those left over are absent from that game. */
  readonly shuffled?: readonly string[];
}

/** The items of 3.4.3 [objects.c]. Gems and glass keep the game's order, on which a token offer depends. */
// prettier-ignore
export const ITEM_TABLE = {
  scroll: { class: "scroll", rows: [
    ["enchant armor", 80, 63], ["destroy armor", 100, 45], ["confuse monster", 100, 53],
    ["scare monster", 100, 35], ["remove curse", 80, 65], ["enchant weapon", 60, 80],
    ["create monster", 200, 45], ["taming", 200, 15], ["genocide", 300, 15], ["light", 50, 90],
    ["teleportation", 100, 55], ["gold detection", 100, 33], ["food detection", 100, 25],
    ["identify", 20, 180], ["magic mapping", 100, 45], ["amnesia", 200, 35], ["fire", 100, 30],
    ["earth", 200, 18], ["punishment", 300, 15], ["charging", 300, 15], ["stinking cloud", 300, 15],
  ], shuffled: [
    "ZELGO MER", "JUYED AWK YACC", "NR 9", "XIXAXA XOXAXA XUXAXA", "PRATYAVAYAH", "DAIYEN FOOELS",
    "LEP GEX VEN ZEA", "PRIRUTSENIE", "ELBIB YLOH", "VERR YED HORRE", "VENZAR BORGAVVE", "THARR", "YUM YUM",
    "KERNOD WEL", "ELAM EBOW", "DUAM XNAHT", "ANDOVA BEGARIN", "KIRJE", "VE FORBRYDERNE", "HACKEM MUCHE",
    "VELOX NEB", "FOOBIE BLETCH", "TEMOV", "GARVEN DEH", "READ ME",
  ] },
  "other scrolls": { class: "scroll", rows: [
    ["mail", 0, 0, "stamped"], ["blank paper", 60, 28, "unlabeled"],
  ] },
  potion: { class: "potion", rows: [
    ["gain ability", 300, 42], ["restore ability", 100, 40], ["confusion", 100, 42], ["blindness", 150, 40],
    ["paralysis", 300, 42], ["speed", 200, 42], ["levitation", 200, 42], ["hallucination", 100, 40],
    ["invisibility", 150, 40], ["see invisible", 50, 42], ["healing", 100, 57], ["extra healing", 100, 47],
    ["gain level", 300, 20], ["enlightenment", 200, 20], ["monster detection", 150, 40],
    ["object detection", 150, 42], ["gain energy", 150, 42], ["sleeping", 100, 42], ["full healing", 200, 10],
    ["polymorph", 200, 10], ["booze", 50, 42], ["sickness", 50, 42], ["fruit juice", 50, 42],
    ["acid", 250, 10], ["oil", 250, 30],
  ], shuffled: [
    "ruby", "pink", "orange", "yellow", "emerald", "dark green", "cyan", "sky blue", "brilliant blue",
    "magenta", "purple-red", "puce", "milky", "swirly", "bubbly", "smoky", "cloudy", "effervescent", "black",
    "golden", "brown", "fizzy", "dark", "white", "murky",
  ] },
  water: { class: "potion", trait: "water", rows: [["water", 100, 92, "clear"]] },
  spellbook: { class: "spellbook", rows: [
    ["dig", 500, 20], ["magic missile", 200, 45], ["fireball", 400, 20], ["cone of cold", 400, 10],
    ["sleep", 100, 50], ["finger of death", 700, 5], ["light", 100, 45], ["detect monsters", 100, 43],
    ["healing", 100, 40], ["knock", 100, 35], ["force bolt", 100, 35], ["confuse monster", 200, 30],
    ["cure blindness", 200, 25], ["drain life", 200, 10], ["slow monster", 200, 30], ["wizard lock", 200, 30],
    ["create monster", 200, 35], ["detect food", 200, 30], ["cause fear", 300, 25], ["clairvoyance", 300, 15],
    ["cure sickness", 300, 32], ["charm monster", 300, 20], ["haste self", 300, 33],
    ["detect unseen", 300, 20], ["levitation", 400, 20], ["extra healing", 300, 27],
    ["restore ability", 400, 25], ["invisibility", 400, 25], ["detect treasure", 400, 20],
    ["remove curse", 300, 25], ["magic mapping", 500, 18], ["identify", 300, 20], ["turn undead", 600, 16],
    ["polymorph", 600, 10], ["teleport away", 600, 15], ["create familiar", 600, 10],
    ["cancellation", 700, 15], ["protection", 100, 18], ["jumping", 100, 20], ["stone to flesh", 300, 15],
  ], shuffled: [
    "parchment", "vellum", "ragged", "dog eared", "mottled", "stained", "cloth", "leather", "white", "pink",
    "red", "orange", "yellow", "velvet", "light green", "dark green", "turquoise", "cyan", "light blue",
    "dark blue", "indigo", "magenta", "purple", "violet", "tan", "plaid", "light brown", "dark brown", "gray",
    "wrinkled", "dusty", "bronze", "copper", "silver", "gold", "glittering", "shining", "dull", "thin",
    "thick",
  ] },
  "other spellbooks": { class: "spellbook", rows: [
    ["blank paper", 0, 18, "plain"], ["Book of the Dead", 10000, 0, "papyrus"],
  ] },
  novel: { class: "spellbook", trait: "novel", rows: [] },
  ring: { class: "ring", rows: [
    ["adornment", 100, 35], ["gain strength", 150, 35], ["gain constitution", 150, 35],
    ["increase accuracy", 150, 35], ["increase damage", 150, 35], ["protection", 100, 35],
    ["regeneration", 200, 35], ["searching", 200, 35], ["stealth", 100, 36], ["sustain ability", 100, 36],
    ["levitation", 200, 36], ["hunger", 100, 36], ["aggravate monster", 150, 36], ["conflict", 300, 36],
    ["warning", 100, 36], ["poison resistance", 150, 36], ["fire resistance", 200, 36],
    ["cold resistance", 150, 36], ["shock resistance", 150, 36], ["free action", 200, 36],
    ["slow digestion", 200, 36], ["teleportation", 200, 36], ["teleport control", 300, 36],
    ["polymorph", 300, 36], ["polymorph control", 300, 36], ["invisibility", 150, 36],
    ["see invisible", 150, 36], ["protection from shape changers", 100, 36],
  ], shuffled: [
    "wooden", "granite", "opal", "clay", "coral", "black onyx", "moonstone", "tiger eye", "jade", "bronze",
    "agate", "topaz", "sapphire", "ruby", "diamond", "pearl", "iron", "brass", "copper", "twisted", "steel",
    "silver", "gold", "ivory", "emerald", "wire", "engagement", "shiny",
  ] },
  wand: { class: "wand", rows: [
    ["light", 100, 95], ["secret door detection", 150, 50], ["enlightenment", 150, 15],
    ["create monster", 200, 45], ["wishing", 500, 5], ["nothing", 100, 25], ["striking", 150, 75],
    ["make invisible", 150, 45], ["slow monster", 150, 50], ["speed monster", 150, 50],
    ["undead turning", 150, 50], ["polymorph", 200, 45], ["cancellation", 200, 45],
    ["teleportation", 200, 45], ["opening", 150, 25], ["locking", 150, 25], ["probing", 150, 30],
    ["digging", 150, 55], ["magic missile", 150, 50], ["fire", 175, 40], ["cold", 175, 40],
    ["sleep", 175, 50], ["death", 500, 5], ["lightning", 175, 40],
  ], shuffled: [
    "glass", "balsa", "crystal", "maple", "pine", "oak", "ebony", "marble", "tin", "brass", "copper",
    "silver", "platinum", "iridium", "zinc", "aluminum", "uranium", "iron", "steel", "hexagonal", "short",
    "runed", "long", "curved", "forked", "spiked", "jeweled",
  ] },
  amulet: { class: "amulet", rows: [
    ["amulet of ESP", 150, 175], ["amulet of life saving", 150, 75], ["amulet of strangulation", 150, 135],
    ["amulet of restful sleep", 150, 135], ["amulet versus poison", 150, 165], ["amulet of change", 150, 130],
    ["amulet of unchanging", 150, 45], ["amulet of reflection", 150, 75],
    ["amulet of magical breathing", 150, 65],
  ], shuffled: [
    "circular", "spherical", "oval", "triangular", "pyramidal", "square", "concave", "hexagonal", "octagonal",
  ] },
  "other amulets": { class: "amulet", rows: [
    ["cheap plastic imitation of the Amulet of Yendor", 0, 0, "Amulet of Yendor"],
    ["Amulet of Yendor", 30000, 0, "Amulet of Yendor"],
  ] },
  helmet: { class: "armor", trait: "helmet", rows: [
    ["helmet", 10, 10], ["helm of brilliance", 50, 6], ["helm of opposite alignment", 50, 6],
    ["helm of telepathy", 50, 2],
  ], shuffled: [
    "plumed helmet", "etched helmet", "crested helmet", "visored helmet",
  ] },
  "other helmets": { class: "armor", trait: "helmet", rows: [
    ["elven leather helm", 8, 6, "leather hat"], ["orcish helm", 10, 6, "iron skull cap"],
    ["dwarvish iron helm", 20, 6, "hard hat"], ["fedora", 1, 0], ["cornuthaum", 80, 3, "conical hat"],
    ["dunce cap", 1, 3, "conical hat"], ["dented pot", 8, 2],
  ] },
  cloak: { class: "armor", trait: "cloak", rows: [
    ["cloak of protection", 50, 9], ["cloak of invisibility", 60, 10], ["cloak of magic resistance", 60, 2],
    ["cloak of displacement", 50, 10],
  ], shuffled: [
    "tattered cape", "opera cloak", "ornamental cope", "piece of cloth",
  ] },
  "other cloaks": { class: "armor", trait: "cloak", rows: [
    ["mummy wrapping", 2, 0], ["elven cloak", 60, 8, "faded pall"],
    ["orcish cloak", 40, 8, "coarse mantelet"], ["dwarvish cloak", 50, 8, "hooded cloak"],
    ["oilskin cloak", 50, 8, "slippery cloak"], ["robe", 50, 3], ["alchemy smock", 50, 9, "apron"],
    ["leather cloak", 40, 8],
  ] },
  gloves: { class: "armor", trait: "gloves", rows: [
    ["leather gloves", 8, 16], ["gauntlets of fumbling", 50, 8], ["gauntlets of power", 50, 8],
    ["gauntlets of dexterity", 50, 8],
  ], shuffled: [
    "old gloves", "padded gloves", "riding gloves", "fencing gloves",
  ] },
  boots: { class: "armor", trait: "boots", rows: [
    ["speed boots", 50, 12], ["water walking boots", 50, 12], ["jumping boots", 50, 12],
    ["elven boots", 8, 12], ["kicking boots", 8, 12], ["fumble boots", 30, 12], ["levitation boots", 30, 12],
  ], shuffled: [
    "combat boots", "jungle boots", "hiking boots", "mud boots", "buckled boots", "riding boots",
    "snow boots",
  ] },
  "other boots": { class: "armor", trait: "boots", rows: [
    ["low boots", 8, 25, "walking shoes"], ["iron shoes", 16, 7, "hard shoes"],
    ["high boots", 12, 15, "jackboots"],
  ] },
  shields: { class: "armor", trait: "shield", rows: [
    ["small shield", 3, 6], ["elven shield", 7, 2, "blue and green shield"],
    ["Uruk-hai shield", 7, 2, "white-handed shield"], ["orcish shield", 7, 2, "red-eyed shield"],
    ["large shield", 10, 7], ["dwarvish roundshield", 10, 4, "large round shield"],
    ["shield of reflection", 50, 3, "polished silver shield"],
  ] },
  suits: { class: "armor", trait: "suit", rows: [
    ["gray dragon scale mail", 1200, 0], ["silver dragon scale mail", 1200, 0],
    ["red dragon scale mail", 900, 0], ["white dragon scale mail", 900, 0],
    ["orange dragon scale mail", 900, 0], ["black dragon scale mail", 1200, 0],
    ["blue dragon scale mail", 900, 0], ["green dragon scale mail", 900, 0],
    ["yellow dragon scale mail", 900, 0], ["gray dragon scales", 700, 0], ["silver dragon scales", 700, 0],
    ["red dragon scales", 500, 0], ["white dragon scales", 500, 0], ["orange dragon scales", 500, 0],
    ["black dragon scales", 700, 0], ["blue dragon scales", 500, 0], ["green dragon scales", 500, 0],
    ["yellow dragon scales", 500, 0], ["plate mail", 600, 44], ["crystal plate mail", 820, 10],
    ["bronze plate mail", 400, 25], ["splint mail", 80, 62], ["banded mail", 90, 72],
    ["dwarvish mithril-coat", 240, 10], ["elven mithril-coat", 240, 15], ["chain mail", 75, 72],
    ["orcish chain mail", 75, 20, "crude chain mail"], ["scale mail", 45, 72],
    ["studded leather armor", 15, 72], ["ring mail", 100, 72],
    ["orcish ring mail", 80, 20, "crude ring mail"], ["leather armor", 5, 82], ["leather jacket", 10, 12],
    ["Hawaiian shirt", 3, 8], ["T-shirt", 2, 2],
  ] },
  weapons: { class: "weapon", rows: [
    ["arrow", 2, 55], ["elven arrow", 2, 20, "runed arrow"], ["orcish arrow", 2, 20, "crude arrow"],
    ["silver arrow", 5, 12], ["ya", 4, 15, "bamboo arrow"], ["crossbow bolt", 2, 55], ["dart", 2, 60],
    ["shuriken", 5, 35, "throwing star"], ["boomerang", 20, 15], ["spear", 3, 50],
    ["elven spear", 3, 10, "runed spear"], ["orcish spear", 3, 13, "crude spear"],
    ["dwarvish spear", 3, 12, "stout spear"], ["silver spear", 40, 2], ["javelin", 3, 10, "throwing spear"],
    ["trident", 5, 8], ["dagger", 4, 30], ["elven dagger", 4, 10, "runed dagger"],
    ["orcish dagger", 4, 12, "crude dagger"], ["silver dagger", 40, 3], ["athame", 4, 0], ["scalpel", 6, 0],
    ["knife", 4, 20], ["stiletto", 4, 5], ["worm tooth", 2, 0], ["crysknife", 100, 0], ["axe", 8, 40],
    ["battle-axe", 40, 10, "double-headed axe"], ["short sword", 10, 8],
    ["elven short sword", 10, 2, "runed short sword"], ["orcish short sword", 10, 3, "crude short sword"],
    ["dwarvish short sword", 10, 2, "broad short sword"], ["scimitar", 15, 15, "curved sword"],
    ["silver saber", 75, 6], ["broadsword", 10, 8], ["elven broadsword", 10, 4, "runed broadsword"],
    ["long sword", 15, 50], ["two-handed sword", 50, 22], ["katana", 80, 4, "samurai sword"],
    ["tsurugi", 500, 0, "long samurai sword"], ["runesword", 300, 0, "runed broadsword"],
    ["partisan", 10, 5, "vulgar polearm"], ["ranseur", 6, 5, "hilted polearm"],
    ["spetum", 5, 5, "forked polearm"], ["glaive", 6, 8, "single-edged polearm"], ["lance", 10, 4],
    ["halberd", 10, 8, "angled poleaxe"], ["bardiche", 7, 4, "long poleaxe"],
    ["voulge", 5, 4, "pole cleaver"], ["dwarvish mattock", 50, 13, "broad pick"],
    ["fauchard", 5, 6, "pole sickle"], ["guisarme", 5, 6, "pruning hook"],
    ["bill-guisarme", 7, 4, "hooked polearm"], ["lucern hammer", 7, 5, "pronged polearm"],
    ["bec de corbin", 8, 4, "beaked polearm"], ["mace", 5, 40], ["morning star", 10, 12],
    ["war hammer", 5, 15], ["club", 3, 12], ["rubber hose", 3, 0], ["quarterstaff", 5, 11, "staff"],
    ["aklys", 4, 8, "thonged club"], ["flail", 4, 40], ["bullwhip", 4, 2], ["bow", 60, 24],
    ["elven bow", 60, 12, "runed bow"], ["orcish bow", 60, 12, "crude bow"], ["yumi", 60, 0, "long bow"],
    ["sling", 20, 40], ["crossbow", 40, 45],
  ] },
  containers: { class: "tool", trait: "container", rows: [
    ["large box", 8, 40], ["chest", 16, 35], ["ice box", 42, 5], ["sack", 2, 35, "bag"],
    ["oilskin sack", 100, 5, "bag"], ["bag of holding", 100, 20, "bag"],
  ] },
  candles: { class: "tool", trait: "candle", rows: [
    ["tallow candle", 10, 20, "candle"], ["wax candle", 20, 5, "candle"],
  ] },
  tools: { class: "tool", rows: [
    ["bag of tricks", 100, 20, "bag"], ["skeleton key", 10, 80, "key"], ["lock pick", 20, 60],
    ["credit card", 10, 15], ["brass lantern", 12, 30], ["oil lamp", 10, 45, "lamp"],
    ["magic lamp", 50, 15, "lamp"], ["expensive camera", 200, 15], ["mirror", 10, 45, "looking glass"],
    ["crystal ball", 60, 15, "glass orb"], ["lenses", 80, 5], ["blindfold", 20, 50], ["towel", 50, 50],
    ["saddle", 150, 5], ["leash", 20, 65], ["stethoscope", 75, 25], ["tinning kit", 30, 15],
    ["tin opener", 30, 35], ["can of grease", 20, 15], ["figurine", 80, 25], ["magic marker", 50, 15],
    ["land mine", 180, 0], ["beartrap", 60, 0], ["tin whistle", 10, 100, "whistle"],
    ["magic whistle", 10, 30, "whistle"], ["wooden flute", 12, 4, "flute"], ["magic flute", 36, 2, "flute"],
    ["tooled horn", 15, 5, "horn"], ["frost horn", 50, 2, "horn"], ["fire horn", 50, 2, "horn"],
    ["horn of plenty", 50, 2, "horn"], ["wooden harp", 50, 4, "harp"], ["magic harp", 50, 2, "harp"],
    ["bell", 50, 2], ["bugle", 15, 4], ["leather drum", 25, 4, "drum"], ["drum of earthquake", 25, 2, "drum"],
    ["pick-axe", 50, 20], ["grappling hook", 50, 5, "iron hook"], ["unicorn horn", 100, 0],
    ["Candelabrum of Invocation", 5000, 0, "candelabrum"], ["Bell of Opening", 5000, 0, "silver bell"],
  ] },
  gems: { class: "gem", trait: "gem", rows: [
    ["dilithium crystal", 4500, 2, "white"], ["diamond", 4000, 3, "white"], ["ruby", 3500, 4, "red"],
    ["jacinth", 3250, 3, "orange"], ["sapphire", 3000, 4, "blue"], ["black opal", 2500, 3, "black"],
    ["emerald", 2500, 5, "green"], ["turquoise", 2000, 6, "green"], ["citrine", 1500, 4, "yellow"],
    ["aquamarine", 1500, 6, "green"], ["amber", 1000, 8, "yellowish brown"],
    ["topaz", 900, 10, "yellowish brown"], ["jet", 850, 6, "black"], ["opal", 800, 12, "white"],
    ["chrysoberyl", 700, 8, "yellow"], ["garnet", 700, 12, "red"], ["amethyst", 600, 14, "violet"],
    ["jasper", 500, 15, "red"], ["fluorite", 400, 15, "violet"], ["obsidian", 200, 9, "black"],
    ["agate", 200, 12, "orange"], ["jade", 300, 10, "green"],
  ] },
  glass: { class: "gem", trait: "glass", rows: [
    ["worthless piece of white glass", 0, 77, "white"], ["worthless piece of blue glass", 0, 77, "blue"],
    ["worthless piece of red glass", 0, 77, "red"],
    ["worthless piece of yellowish brown glass", 0, 77, "yellowish brown"],
    ["worthless piece of orange glass", 0, 76, "orange"],
    ["worthless piece of yellow glass", 0, 77, "yellow"], ["worthless piece of black glass", 0, 76, "black"],
    ["worthless piece of green glass", 0, 77, "green"], ["worthless piece of violet glass", 0, 77, "violet"],
  ] },
  stones: { class: "gem", trait: "stone", rows: [
    ["luckstone", 60, 10, "gray"], ["loadstone", 1, 10, "gray"], ["touchstone", 45, 8, "gray"],
    ["flint", 1, 10, "gray"], ["rock", 0, 100],
  ] },
  remains: { class: "food", trait: "remains", rows: [["corpse", 5, 0], ["egg", 9, 85], ["tin", 5, 75]] },
  food: { class: "food", rows: [
    ["tripe ration", 15, 140], ["meatball", 5, 0], ["meat stick", 5, 0], ["huge chunk of meat", 105, 0],
    ["meat ring", 1, 0], ["kelp frond", 6, 0], ["eucalyptus leaf", 6, 3], ["apple", 7, 15], ["orange", 9, 10],
    ["pear", 7, 10], ["melon", 10, 10], ["banana", 9, 10], ["carrot", 7, 15], ["sprig of wolfsbane", 7, 7],
    ["clove of garlic", 7, 7], ["slime mold", 17, 75], ["lump of royal jelly", 15, 0], ["cream pie", 10, 25],
    ["candy bar", 10, 13], ["fortune cookie", 7, 55], ["pancake", 15, 25], ["lembas wafer", 45, 20],
    ["cram ration", 35, 20], ["food ration", 45, 380], ["K-ration", 25, 0], ["C-ration", 20, 0],
  ] },
  statue: { class: "rock", trait: "container", rows: [["statue", 0, 900]] },
  boulder: { class: "rock", rows: [["boulder", 0, 100]] },
  ball: { class: "ball", rows: [["heavy iron ball", 10, 1000]] },
  chain: { class: "chain", rows: [["iron chain", 0, 1000]] },
} satisfies Record<string, Section>;
