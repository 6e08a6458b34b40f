// The plain twin of the variants' prices: each game's own steps, for one object whose hidden state is all given.

export interface Sale {
  readonly variant: "evilhack" | "xnethack" | "unnethack" | "slashem";
  readonly cost: number;
  readonly count: number;
  readonly charisma: number;
  readonly intelligence: number;
  readonly dupe: boolean;
  readonly angry: boolean;
  readonly surcharge: boolean;
  readonly lowball: boolean;
  readonly race: string;
  readonly role: string;
  readonly shopkeeperRace: string;
  readonly blackMarket: boolean;
  readonly erodeproof: boolean;
  readonly erosion: readonly number[];
  /** The values of its material, and of its type's own. */
  readonly material: readonly [number, number];
}

const down = Math.trunc;
const rounded = (top: number, bottom: number) => Math.max(1, down((down((10 * top) / bottom) + 5) / 10));

export const RACES = ["elf", "orc", "dwarf", "vampire"];
export const SHOPKEEPER_RACES = ["human", "orc", "dwarf", "illithid", "gnome", "nymph", "Izchak"];
// prettier-ignore
const PAIRS: Record<string, number[]> = {
  "human orc": [4, 3], "orc elf": [3, 1], "orc dwarf": [5, 3], "orc orc": [2, 3], "dwarf orc": [2, 1],
  "dwarf elf": [4, 3], "dwarf dwarf": [3, 4],
};

function racial({ variant, shopkeeperRace, race, charisma, intelligence }: Sale) {
  const step = (value: number) => [7, 12, 15, 18, 99].findIndex((limit) => value < limit);
  if (variant !== "evilhack" || shopkeeperRace === "Izchak") return [1, 1];
  if (shopkeeperRace === "gnome")
    return [
      [6, 2, 3, 4, 1],
      [1, 1, 2, 3, 1],
    ].map((row) => row[step(intelligence)]);
  if (shopkeeperRace === "nymph")
    return [
      [8, 3, 5, 4, 1],
      [1, 1, 3, 3, 1],
    ].map((row) => row[step(charisma)]);
  if (shopkeeperRace === "illithid") return [10, 1];
  return race === "vampire" ? [5, 1] : (PAIRS[`${shopkeeperRace} ${race}`] ?? [1, 1]);
}

const goesByAttribute = (sale: Sale) => ["gnome", "nymph"].includes(sale.shopkeeperRace);

function valueOf({ variant, cost, erodeproof, erosion }: Sale) {
  if (variant !== "evilhack") return cost;
  let value = erodeproof ? 2 * cost : cost;
  for (const degree of erosion) value = degree === 1 ? value - 2 : degree > 1 ? down(value / degree) : value;
  return Math.max(0, value);
}

function askedInSlashem({ cost, surcharge, dupe, charisma, role, angry, blackMarket }: Sale) {
  let price = cost || 5;
  if (surcharge) price += down(price / 3);
  if (dupe) price += down(price / 3);
  if (charisma > 18) price = down(price / 2);
  else if (charisma > 17) price -= down(price / 3);
  else if (charisma > 15) price -= down(price / 4);
  else if (charisma < 6) price *= 2;
  else if (charisma < 8) price += down(price / 2);
  else if (charisma < 11) price += down(price / 3);
  price *= role === "Barbarian" ? 3 : role === "Rogue" || role === "Samurai" ? 2 : 1;
  if (angry) price += down((price + 2) / 3);
  return blackMarket ? 50 * price : price;
}

/** For one of the stack. */
export function asked(sale: Sale) {
  if (sale.variant === "slashem") return askedInSlashem(sale);
  const { variant, charisma } = sale;
  const [over = 1, under = 1] = racial(sale);
  let [top, bottom] = [(valueOf(sale) || 5) * sale.material[0] * over, sale.material[1] * under];
  const times = (a: number, b: number) => ([top, bottom] = [top * a, bottom * b]);
  if (sale.surcharge) times(4, 3);
  if (sale.dupe) times(4, 3);
  const isEvil = variant === "evilhack";
  if (isEvil && (goesByAttribute(sale) || (charisma > 10 && over < under))) times(1, 1);
  else if (charisma <= 5) times(2, 1);
  else if (charisma <= 7) times(3, 2);
  else if (charisma <= 10) times(4, 3);
  else if (charisma > 18) times(isEvil ? 5 : 1, isEvil ? 6 : 2);
  else if (charisma === 18) times(isEvil ? 11 : 2, isEvil ? 12 : 3);
  else if (charisma >= 16 && !isEvil) times(3, 4);
  let price = rounded(top, bottom);
  if (sale.angry) price += down((price + 2) / 3);
  return variant === "unnethack" && sale.blackMarket ? price * (sale.role === "Convict" ? 20 : 25) : price;
}

/** For the whole stack. */
export function offered(sale: Sale) {
  const { variant, charisma, count } = sale;
  const total = count * valueOf(sale);
  const share = sale.dupe ? 3 : 2;
  if (variant === "slashem") return down(total / share) - (sale.lowball ? down(down(total / share) / 4) : 0);
  const [over = 1, under = 1] = racial(sale);
  let [top, bottom] = [total * sale.material[0] * under, share * sale.material[1] * over];
  if (sale.lowball) [top, bottom] = [3 * top, 4 * bottom];
  if (variant !== "evilhack") return total && rounded(top, bottom);
  if (charisma >= 16 && !goesByAttribute(sale)) {
    top *= charisma > 18 ? 5 : charisma === 18 ? 3 : 4;
    bottom *= charisma === 18 ? 2 : 3;
  }
  return total && Math.min(rounded(top, bottom), count * asked({ ...sale, angry: false }));
}
