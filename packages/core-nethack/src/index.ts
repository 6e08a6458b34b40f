export { InputError } from "@reckoner/text-io";
