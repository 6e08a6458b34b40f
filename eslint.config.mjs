import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import { builtinModules } from "node:module";
import tseslint from "typescript-eslint";

const noNode = {
  group: ["node:*", ...builtinModules.map((name) => `/${name}`)],
  message: "This code runs in a browser too.",
};
const noSiblings = { regex: "^@reckoner/(?!text-io$)", message: "A package may depend on text-io alone." };
const noApps = { regex: "^@reckoner/(cli|web)", message: "Apps depend on cores." };
const noReachingIn = {
  regex: "^(\\.\\./)+(packages|apps|core-\\w+|text-io)/",
  message: "Import a package by its name.",
};
const restrict = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

const BASE = ["support", "items", "editions", "names", "shop"];
/** For each folder of a core's source, the other folders that it may import. Files at the top may import any. */
const LAYERS = {
  "core-nethack": {
    support: [],
    items: ["support"],
    editions: ["support", "items"],
    names: ["support", "items", "editions"],
    shop: ["support", "items", "editions", "names"],
    messages: BASE,
    screen: [...BASE, "messages"],
    pricing: BASE,
    solver: ["support"],
    identify: [...BASE, "messages", "screen", "pricing"],
    uses: BASE,
    advice: [...BASE, "uses"],
    "use-reader": [...BASE, "messages", "screen", "uses"],
    notebook: [...BASE, "screen", "uses"],
    deduction: [...BASE, "pricing", "solver", "uses", "advice", "notebook"],
    unpack: [],
    observe: [...BASE, "messages", "screen", "uses", "use-reader", "notebook"],
    "screen-advice": [
      ...BASE,
      "screen",
      "pricing",
      "identify",
      "advice",
      "use-reader",
      "notebook",
      "deduction",
      "observe",
    ],
    recording: [...BASE, "unpack", "messages", "screen", "use-reader", "notebook", "observe"],
  },
  "core-garden": {
    base: [],
    format: ["base"],
    scan: ["base", "format"],
    operations: ["base", "format", "scan"],
  },
  "core-yahtzee": {
    rules: [],
    game: ["rules"],
    text: ["rules", "game"],
    record: ["rules", "game", "text"],
    hindsight: ["rules", "game"],
    strategy: ["rules", "game"],
    rivals: ["rules", "game", "strategy"],
    judge: ["rules", "game", "text", "hindsight"],
    review: ["rules", "game", "hindsight", "strategy", "rivals"],
  },
};

function keepLayer(core, folder, allowed) {
  const otherFolders = {
    regex: `^\\.\\./(?!(${[folder, ...allowed].join("|")})/)`,
    message: `${folder}/ may import only these folders: ${allowed.join(", ") || "none"}.`,
  };
  return {
    files: [`packages/${core}/src/${folder}/**`],
    rules: restrict(noNode, noSiblings, noReachingIn, otherFolders),
  };
}

export default defineConfig(
  globalIgnores(["**/dist", "**/*.wasm.ts", "bench/.work"]),
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["**/assembly/**"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  // AssemblyScript has types of its own, which its compiler checks.
  { files: ["**/assembly/**/*.ts"], extends: [tseslint.configs.strict] },
  {
    files: ["**/src/**/*.{ts,tsx}"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["packages/*/src/**"],
    rules: {
      ...restrict(noNode, noSiblings, noReachingIn),
      "no-restricted-globals": [
        "error",
        "self",
        "fetch",
        "navigator",
        "location",
        "console",
        "Date",
        "performance",
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  {
    files: ["packages/*/src/*/**"],
    rules: restrict({
      regex: "^\\.\\./",
      message: "Give this folder its row in LAYERS, in eslint.config.mjs.",
    }),
  },
  Object.entries(LAYERS).flatMap(([core, layers]) =>
    Object.entries(layers).map(([folder, allowed]) => keepLayer(core, folder, allowed)),
  ),
  { files: ["apps/cli/src/**"], rules: restrict(noApps, noReachingIn) },
  { files: ["apps/web/src/**"], rules: restrict(noNode, noApps, noReachingIn) },
);
