// Adds what was observed on one screen to a notebook.
import type { EventOf } from "../messages/events.ts";
import { discoveriesOf } from "../notebook/discovery.ts";
import { idOf } from "../notebook/evidence-id.ts";
import { addEvidence, addOrAmend } from "../notebook/evidence-list.ts";
import { isTypeAlone, type Evidence } from "../notebook/evidence.ts";
import { withEvidence, type Notebook } from "../notebook/notebook.ts";
import { addVersion } from "../notebook/version-evidence.ts";
import { defined } from "../support/defined.ts";
import { offersHere } from "./circumstances.ts";
import { heroOf, updatedHero } from "./same-game.ts";
import type { Observation } from "./observation.ts";
import { addOwnName } from "./own-names.ts";
import { sightingOf } from "./sighting.ts";
import { withVariant } from "./variant-notes.ts";

const unlessEmpty = <Value>(values: readonly Value[]): Value[] | undefined =>
  values.length > 0 ? [...new Set(values)] : undefined;

/** The notebook with the screen's Charisma and level. No bill outlasts the level on which it was run up. */
function withStatus(notebook: Notebook, { status, context, hasLeftLevel, variant }: Observation): Notebook {
  const charisma = status.charisma ?? context.charisma ?? notebook.charisma;
  const dungeonLevel = variant?.hidesDepth ? undefined : (status.dungeonLevel ?? notebook.dungeonLevel);
  const hasMoved =
    hasLeftLevel || (dungeonLevel !== notebook.dungeonLevel && notebook.dungeonLevel !== undefined);
  if (!hasMoved && charisma === notebook.charisma && dungeonLevel === notebook.dungeonLevel) return notebook;
  const moved = { ...notebook, charisma, dungeonLevel };
  const earlier = hasMoved ? [] : [...(notebook.earlierCharismas ?? []), notebook.charisma];
  // The player who gives another Charisma for a screen without one corrects the last, and tells of no change.
  const isChange = status.charisma !== undefined || hasMoved;
  return defined({
    ...moved,
    shopkeeper: hasMoved || dungeonLevel !== notebook.dungeonLevel ? undefined : notebook.shopkeeper,
    earlierCharismas: isChange
      ? unlessEmpty(earlier.filter((each): each is number => each !== undefined && each !== charisma))
      : notebook.earlierCharismas,
    namesakes: hasMoved
      ? unlessEmpty(offersHere(moved).map(({ shopkeeper }) => shopkeeper))
      : notebook.namesakes,
  });
}

function withNamesake(notebook: Notebook, shopkeeper: string, mayBeOther: boolean): Notebook {
  const { namesakes = [] } = notebook;
  if (namesakes.includes(shopkeeper) === mayBeOther) return notebook;
  const changed = mayBeOther ? [...namesakes, shopkeeper] : namesakes.filter((name) => name !== shopkeeper);
  return defined({ ...notebook, namesakes: unlessEmpty(changed) });
}

/** A first welcome is from another shopkeeper than one who has made offers, and "again" is from the only one met. */
function greeted(notebook: Notebook, { shopkeeper, isAgain }: EventOf<"greeting">): Notebook {
  const offers = offersHere(notebook).filter((offer) => offer.shopkeeper === shopkeeper);
  const isUnsure = offers.length === 0 || (isAgain && offers.some(({ visit }) => visit > 1));
  return isUnsure ? notebook : withNamesake(notebook, shopkeeper, !isAgain);
}

function withHappenings(start: Notebook, observation: Observation): Notebook {
  let notebook = start;
  const seen = new Set<string>();
  for (const happening of observation.happenings) {
    if (happening.kind === "greeting") {
      notebook = greeted(notebook, happening);
    } else if (happening.kind === "called") {
      notebook = withEvidence(notebook, addOwnName(notebook.evidence, happening, observation.family));
    } else {
      const sighting = sightingOf(happening, observation, notebook);
      if (!sighting) continue;
      const { length } = notebook.evidence;
      notebook = withEvidence(notebook, addOrAmend(notebook.evidence, sighting));
      const isNewVisit = sighting.visit !== undefined && notebook.evidence.length > length;
      if (isNewVisit) notebook = withNamesake(notebook, happening.quote.shopkeeper ?? "", false);
      seen.add(sighting.id);
    }
  }
  const atHand = [...seen];
  return seen.size === 0 || atHand.join() === notebook.atHand.join() ? notebook : { ...notebook, atHand };
}

function addAnger(evidence: readonly Evidence[], dungeonLevel: number | undefined): readonly Evidence[] {
  return addEvidence(evidence, defined({ id: idOf("anger", dungeonLevel), kind: "anger", dungeonLevel }));
}

/** The same notebook comes back if there was nothing new. */
export function record(
  start: Notebook,
  observation: Observation,
  hero = heroOf(observation.status),
): Notebook {
  const { context, family, before } = observation;
  let { evidence } = start;
  if (family.variant === undefined) {
    evidence = addVersion(evidence, "player", context.version && [context.version]);
    evidence = addVersion(evidence, "banner", observation.banner);
    evidence = addVersion(evidence, "wording", observation.versions);
  }
  let notebook = withHappenings(
    withVariant(withStatus(withEvidence(start, evidence), observation), observation),
    observation,
  );

  // These come after the prices, since an old message may name an item by the look that it had before.
  evidence = discoveriesOf(observation.known, family).reduce(addEvidence, notebook.evidence);
  if (observation.isAngered) {
    // A thief may be on the next level by the time that the message is read.
    const { dungeonLevel } = notebook;
    evidence = [dungeonLevel, before?.dungeonLevel ?? dungeonLevel].reduce(addAnger, evidence);
  }
  if (observation.isForgetful && evidence.some(isTypeAlone)) {
    evidence = evidence.filter((piece) => !isTypeAlone(piece));
  }
  notebook = withEvidence(notebook, evidence);

  // The turn alone is no reason to write a notebook again.
  if (notebook === start && start.hero) return start;
  const updated = updatedHero(start.hero, hero);
  return updated === start.hero ? notebook : { ...notebook, hero: updated };
}
