// Adds what a screen shows to a notebook.
import { checkContext, type Context } from "../shop/context.ts";
import { defined } from "../support/defined.ts";
import { discoveriesOf } from "./discovery.ts";
import { idOf } from "./evidence-id.ts";
import { addEvidence, addOrAmend } from "./evidence-list.ts";
import { isTypeAlone } from "./evidence.ts";
import { checkNotebook, type Notebook } from "./notebook.ts";
import { observe, type Observation } from "./observation.ts";
import { sightingOf } from "./sighting.ts";
import { addVersion } from "./version-evidence.ts";

/** Adds what a screen showed. The same notebook comes back if there was nothing new. */
export function record(notebook: Notebook, observation: Observation): Notebook {
  const { context, status } = observation;
  const charisma = status.charisma ?? context.charisma ?? notebook.charisma;
  const dungeonLevel = status.dungeonLevel ?? notebook.dungeonLevel;
  let { evidence } = notebook;
  evidence = addVersion(evidence, "player", context.version && [context.version]);
  evidence = addVersion(evidence, "banner", observation.banner);
  evidence = addVersion(evidence, "wording", observation.versions);

  const seen = new Set<string>();
  for (const shown of observation.quotes) {
    const sighting = sightingOf(shown, context, { charisma, dungeonLevel }, evidence);
    if (!sighting) continue;
    evidence = addOrAmend(evidence, sighting);
    seen.add(sighting.id);
  }
  // These come after the prices, since an old message may name an item by the look that it had before.
  evidence = discoveriesOf(observation.known).reduce(addEvidence, evidence);
  if (observation.isAngered) {
    evidence = addEvidence(
      evidence,
      defined({ id: idOf("anger", dungeonLevel), kind: "anger", dungeonLevel }),
    );
  }
  if (observation.isForgetful) evidence = evidence.filter((piece) => !isTypeAlone(piece));

  const atHand = seen.size > 0 ? [...seen] : notebook.atHand;
  const isSame =
    evidence === notebook.evidence &&
    charisma === notebook.charisma &&
    dungeonLevel === notebook.dungeonLevel &&
    atHand.join() === notebook.atHand.join();
  return isSame ? notebook : defined({ ...notebook, evidence, charisma, dungeonLevel, atHand });
}

/** Adds a screen. Give screens in the order they were seen; giving one again with another context corrects it. */
export function noteScreen(notebook: Notebook, screen: string, context: Context = {}): Notebook {
  checkNotebook(notebook);
  return record(notebook, observe(screen, checkContext(context)));
}
