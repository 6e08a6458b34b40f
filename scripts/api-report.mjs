// Compares each entry of the package in the current folder with its report in api/. With --update, rewrites the report.
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { mkdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";

const update = process.argv.includes("--update");
const silent = { default: { logLevel: "none" } };
const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
mkdirSync("api", { recursive: true });

for (const [entry, { types }] of Object.entries(exports)) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve("package.json"),
    configObject: {
      projectFolder: process.cwd(),
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: { tsconfigFilePath: "tsconfig.json" },
      apiReport: {
        enabled: true,
        reportFileName: entry === "." ? "index" : basename(entry),
        reportFolder: "api",
        reportTempFolder: ".turbo/api",
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
  const { apiReportChanged, errorCount } = Extractor.invoke(config, {
    localBuild: update,
    printApiReportDiff: !update,
  });
  if (errorCount > 0) process.exitCode = 1;
  if (apiReportChanged && !update) {
    console.error("The public API has changed. If it keeps every promise, record it with: npm run promises");
    process.exitCode = 1;
  }
}
