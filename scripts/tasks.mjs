// Runs the Turborepo tasks named as arguments, installing first if need be.
import { install, runTasks } from "./workspace.mjs";

install();
runTasks(process.argv.slice(2));
