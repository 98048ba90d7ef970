// Packs every published package as a release would, and runs publint and are-the-types-wrong on each. Run after a build.

import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { publishedPackages, ROOT } from "./workspace.js";

/** The packages are ES modules with an exports map, which the other ways to resolve do not serve. */
const RESOLUTIONS: readonly string[] = ["node16-esm", "bundler"];
/** The root package holds the others' manifests on purpose: an install from a git URL bundles their sources. */
const INTENDED = "NESTED_PACKAGE_JSON_FIELD_IGNORED";

async function faultsOf(tarball: Uint8Array<ArrayBuffer>): Promise<string[]> {
  const { messages, pkg } = await publint({ pack: { tarball: tarball.buffer }, level: "warning" });
  const types = await checkPackage(createPackageFromTarballData(tarball));
  const problems = types.types
    ? types.problems.filter((problem) => !("resolutionKind" in problem) || RESOLUTIONS.includes(problem.resolutionKind))
    : [{ kind: "NoTypes" }];
  return [
    ...messages
      .filter(({ code }) => code !== INTENDED)
      .map((message) => `publint: ${formatMessage(message, pkg) ?? message.code}`),
    ...problems.map((problem) => `are-the-types-wrong: ${JSON.stringify(problem)}`),
  ];
}

const names = ["skillcheck", ...publishedPackages().map(({ name }) => name)];
const scratch = mkdtempSync(join(tmpdir(), "skillcheck-packages-"));
try {
  const filters = names.map((name) => `--filter ${name}`).join(" ");
  const command = `npm run -s pnpm -- ${filters} --include-workspace-root pack --pack-destination "${scratch}"`;
  execSync(command, { cwd: ROOT, stdio: ["ignore", "ignore", "inherit"] });
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as { version: string };
  for (const name of names) {
    const file = `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;
    const faults = await faultsOf(new Uint8Array(readFileSync(join(scratch, file))));
    for (const fault of faults) console.error(`${name}: ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
  console.log(`Checked ${names.length} packages.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
