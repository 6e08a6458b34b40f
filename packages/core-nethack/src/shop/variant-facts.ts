// What bears on prices in some variants only.

/** Each may be absent, and one that does not matter to the game is ignored. */
export interface VariantFacts {
  /** The hero's race: "elf". */
  readonly race?: string | undefined;
  /** The hero's role: "Rogue". */
  readonly role?: string | undefined;
  readonly intelligence?: number | undefined;
  readonly shopkeeperRace?: string | undefined;
  /** The shop is on the black market. */
  readonly blackMarket?: boolean | undefined;
}
