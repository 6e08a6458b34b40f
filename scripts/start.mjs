import { pathToFileURL } from "node:url";
import { buildCommand, commandPath } from "./workspace.mjs";

buildCommand();
// npm moves to the repository's root, but file names are meant from where the user typed them.
if (process.env.npm_lifecycle_event === "start" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(pathToFileURL(commandPath).href);
