import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf, plural, SkillcheckError } from "@skillcheck/core";
import { differences, PINNED, predict, readRecord, writeRecord, type Matrix } from "./matrix.js";
import { measure } from "./measure.js";
import { HOMES } from "./places/homes.js";
import { measurePlaces } from "./places/measure.js";
import { LISTING_HOSTS, PLACES_RECORD } from "./places/predict.js";
import { REPOSITORIES } from "./plugins/inputs/index.js";
import { measureInstalls } from "./plugins/measure.js";
import { INSTALL_RECORD, predictInstalls } from "./plugins/predict.js";
import { INSTALL_PROBES } from "./plugins/probes.js";
import { PROBES } from "./probes.js";
import { NO_NETWORK, Sandbox } from "./sandbox.js";

/** Each host's id and npm package. */
type Packages = readonly (readonly [string, { readonly package: string }])[];

interface Measurement {
  /** The hosts that are asked, and the other packages that are run. */
  readonly ids: readonly string[];
  readonly alsoRuns?: readonly string[];
  readonly record?: URL;
  readonly take: (sandbox: Sandbox) => Promise<Record<"measured" | "predicted", Matrix["rows"]>>;
}

const tell = (part: string): void => console.error(`Measuring: ${part}`);

const MEASUREMENTS: Readonly<Record<"loading" | "plugins" | "places", Measurement>> = {
  loading: {
    ids: Object.keys(PROBES),
    take: async (sandbox) => ({ measured: await measure(sandbox, tell), predicted: predict().rows }),
  },
  plugins: {
    ids: Object.keys(INSTALL_PROBES),
    record: INSTALL_RECORD,
    take: async (sandbox) => ({
      measured: await measureInstalls(sandbox, REPOSITORIES, tell),
      predicted: predictInstalls(REPOSITORIES).rows,
    }),
  },
  places: {
    ids: LISTING_HOSTS,
    alsoRuns: ["skills-cli"],
    record: PLACES_RECORD,
    take: (sandbox) => measurePlaces(sandbox, HOMES, tell),
  },
};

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
    options: {
      latest: { type: "boolean" },
      hosts: { type: "string" },
      record: { type: "boolean" },
      plugins: { type: "boolean" },
      places: { type: "boolean" },
    },
  });
  const {
    ids,
    alsoRuns = [],
    record,
    take,
  } = MEASUREMENTS[flags.plugins ? "plugins" : flags.places ? "places" : "loading"];
  const probes = Object.entries(PROBES).filter(([id]) => [...ids, ...alsoRuns].includes(id));
  if (process.arch !== "x64" || spawnSync("unshare", [...NO_NETWORK, "true"]).status !== 0) {
    throw new SkillcheckError(
      `Hosts are run without a network, which needs Linux on x64 and \`unshare ${NO_NETWORK.join(" ")}\`.`,
    );
  }
  if (flags.hosts === undefined) install(probes, flags.latest);
  const modules = resolve(flags.hosts ?? scratch, "node_modules");
  const versions = versionsIn(
    probes.filter(([id]) => ids.includes(id)),
    modules,
  );
  const rows = await take(new Sandbox(modules, scratch));
  const [measured, predicted] = [
    { versions, rows: rows.measured },
    { versions, rows: rows.predicted },
  ];

  const hosts = Object.entries(versions).map((host) => host.join(" "));
  console.log(`${plural(Object.keys(measured.rows).length, "input")} on ${hosts.join(", ")}`);
  const changes = show("from the record", differences(readRecord(record), measured));
  const mistakes = show("from skillcheck's verdicts", differences(predicted, measured));
  if (flags.record) writeRecord(measured, record);
  return mistakes > 0 || (changes > 0 && !flags.record) ? 1 : 0;
}

/** No install script is run: each host's program comes in a package of its own. */
function install(probes: Packages, isLatest = false): void {
  const wanted = probes.map(([id, probe]) => `${probe.package}@${isLatest ? "latest" : PINNED[id]}`);
  console.error(`Installing ${wanted.join(" ")}`);
  const flags = ["--prefix", scratch, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  const { status } = spawnSync("npm", ["install", ...flags, ...wanted], { cwd: scratch, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new SkillcheckError("npm could not install the hosts.");
}

function versionsIn(probes: Packages, modules: string): Matrix["versions"] {
  return Object.fromEntries(
    probes.map(([id, probe]) => {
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
