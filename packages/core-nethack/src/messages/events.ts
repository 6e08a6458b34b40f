// What a screen says, as typed events. They come in the order in which the game wrote them.
import type { Look } from "../items/item.ts";
import type { ItemName } from "../names/item-name.ts";
import type { Quote } from "../shop/quote.ts";

/** A row of a menu or of a text window. */
export interface WindowRow {
  readonly letter: string | undefined;
  readonly text: string;
}

type Happening =
  /** One sentence, unwrapped. The events that it amounts to follow it. */
  | { readonly kind: "message"; readonly text: string }
  /** `choices` is what stands in the brackets, such as "fg or ?*". */
  | {
      readonly kind: "prompt";
      readonly text: string;
      readonly choices?: string | undefined;
      readonly typed?: string | undefined;
    }
  /** The game waits at "--More--". */
  | { readonly kind: "more" }
  /** Only a recording shows these: the line for messages was wiped; Escape may have dropped some; the game is idle. */
  | { readonly kind: "cleared" }
  | { readonly kind: "skipped" }
  | { readonly kind: "quiet" }
  /** The events of its rows follow it. */
  | {
      readonly kind: "window";
      readonly title: string | undefined;
      readonly isPack: boolean;
      readonly isLaterPage?: boolean;
      readonly rows: readonly WindowRow[];
    }
  /** An item in the pack: a row of the inventory, or a message such as "f - an oak wand." */
  | {
      readonly kind: "inventory";
      readonly letter: string;
      readonly item: ItemName;
      readonly text: string;
      readonly isList: boolean;
    }
  /** With `mayBeName`, the words are not quite the game's, and may be a monster's name. */
  | { readonly kind: "price"; readonly quote: Quote; readonly mayBeName?: boolean }
  /** Any item that is named, priced or not. */
  | { readonly kind: "item"; readonly item: ItemName }
  /** A type that the game has identified. It may come with its appearance. */
  | { readonly kind: "known"; readonly item: Look }
  /** The player's own name for a type. `item` has the appearance, unless an earlier name hides that. */
  | { readonly kind: "called"; readonly item: ItemName; readonly name: string; readonly isList: boolean }
  | { readonly kind: "drop"; readonly item: ItemName }
  | { readonly kind: "amnesia" }
  /** Some words are a shopkeeper's only to a hero who hallucinates: "The newt gets angry!" */
  | { readonly kind: "anger"; readonly ifHallucinating?: boolean }
  | { readonly kind: "greeting"; readonly shopkeeper: string; readonly isAgain: boolean }
  /** The first words of a game, or of one that is restored. */
  | { readonly kind: "welcome"; readonly name: string; readonly role?: string; readonly isRestored: boolean };

/** With `isHistory`, it is from the window of earlier messages, and may be of any age. */
export type GameEvent = Happening & { readonly isHistory?: boolean };

export type EventOf<Kind extends GameEvent["kind"]> = Extract<GameEvent, { kind: Kind }>;

export function eventsOfKind<Kind extends GameEvent["kind"]>(
  events: readonly GameEvent[],
  kind: Kind,
): EventOf<Kind>[] {
  return events.filter((event): event is EventOf<Kind> => event.kind === kind);
}

/** The events of an item that is named. A name of the player's own could be made to follow any type's. */
export function itemEvents(item: ItemName | null | undefined, isSure: boolean): GameEvent[] {
  if (!item) return [];
  const shown: GameEvent = { kind: "item", item };
  return isSure && item.identity !== undefined ? [shown, { kind: "known", item }] : [shown];
}
