// Rewrites the reports of what is promised: each package's API and the command's help. Review the diff.
import { install, runTasks } from "./workspace.mjs";

install();
runTasks(["api", "--", "--update"]);
runTasks(["test", "--filter=./apps/cli", "--", "test/help.test.ts", "--update"]);
