export { InputError, type InputWarning, type Place } from "@reckoner/text-io";
export { parseRoll, type Dice } from "./dice.ts";
export { RULES_NAMES, rulesNamed, type Box, type BoxName, type Rules, type RulesName } from "./rules.ts";
