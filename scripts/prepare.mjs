// npm runs this when it installs the repository as a git dependency. pnpm runs it too, and then there is nothing to do.
import { buildCommand } from "./workspace.mjs";

if (!process.env.RECKONER_SETTING_UP && process.env.npm_config_user_agent?.startsWith("npm/")) buildCommand();
