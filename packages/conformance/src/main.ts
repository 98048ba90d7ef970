import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf, plural, SkillcheckError } from "@skillcheck/core";
import { differences, PINNED, predict, readRecord, writeRecord, type Matrix } from "./matrix.js";
import { measure } from "./measure.js";
import { PROBES } from "./probes.js";
import { NO_NETWORK, Sandbox } from "./sandbox.js";

const scratch = mkdtempSync(join(tmpdir(), "skillcheck-conformance-"));
try {
  process.exitCode = await main();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

async function main(): Promise<number> {
  const { values: flags } = parseArgs({
    options: { latest: { type: "boolean" }, hosts: { type: "string" }, record: { type: "boolean" } },
  });
  if (process.arch !== "x64" || spawnSync("unshare", [...NO_NETWORK, "true"]).status !== 0) {
    throw new SkillcheckError(
      `Hosts are run without a network, which needs Linux on x64 and \`unshare ${NO_NETWORK.join(" ")}\`.`,
    );
  }
  if (flags.hosts === undefined) install(flags.latest);
  const modules = resolve(flags.hosts ?? scratch, "node_modules");
  const versions = versionsIn(modules);
  const rows = await measure(new Sandbox(modules, scratch), (group) => console.error(`Measuring: ${group}`));
  const measured = { versions, rows };

  const hosts = Object.entries(versions).map((host) => host.join(" "));
  console.log(`${plural(Object.keys(rows).length, "input")} on ${hosts.join(", ")}`);
  const changes = show("from the record", differences(readRecord(), measured));
  const mistakes = show("from skillcheck's verdicts", differences(predict(), measured));
  if (flags.record) writeRecord(measured);
  return mistakes > 0 || (changes > 0 && !flags.record) ? 1 : 0;
}

/** No install script is run: each host's program comes in a package of its own. */
function install(isLatest = false): void {
  const wanted = Object.entries(PROBES).map(([id, probe]) => `${probe.package}@${isLatest ? "latest" : PINNED[id]}`);
  console.error(`Installing ${wanted.join(" ")}`);
  const flags = ["--prefix", scratch, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  const { status } = spawnSync("npm", ["install", ...flags, ...wanted], { cwd: scratch, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new SkillcheckError("npm could not install the hosts.");
}

function versionsIn(modules: string): Matrix["versions"] {
  return Object.fromEntries(
    Object.entries(PROBES).map(([id, probe]) => {
      const manifest = join(modules, probe.package, "package.json");
      if (!existsSync(manifest)) throw new SkillcheckError(`${probe.package} is not installed in ${modules}.`);
      return [id, (JSON.parse(readFileSync(manifest, "utf8")) as { version: string }).version];
    }),
  );
}

function show(from: string, lines: readonly string[]): number {
  console.log([`${plural(lines.length, "difference")} ${from}`, ...lines].join("\n  "));
  return lines.length;
}
