// Times the built skillcheck beside the fastest other linter that we could run.
// Usage: npm run benchmark -- [FOLDER | --generate COUNT] [--runs COUNT] [--no-peer]

import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../workspace.js";
import { writeSkills } from "./generated-skills.js";
import { measure, type Contender } from "./measure.js";

const PEER = "skill-check@1.2.0";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    generate: { type: "string", default: "400" },
    runs: { type: "string", default: "11" },
    "no-peer": { type: "boolean" },
  },
});

function installPeer(scratch: string, folder: string): Contender {
  execSync(`npm install --prefix . --ignore-scripts --prefer-offline --silent ${PEER}`, {
    cwd: scratch,
    stdio: "inherit",
  });
  const script = join(scratch, "node_modules/skill-check/bin/skill-check.js");
  // Without the two --no flags it downloads a scanner.
  return { label: PEER, command: [script, "check", folder, "--no-security-scan", "--no-installs", "--format", "json"] };
}

const scratch = mkdtempSync(join(tmpdir(), "skillcheck-benchmark-"));
try {
  const [given] = positionals;
  const folder = given === undefined ? join(scratch, "skills") : resolve(process.env["INIT_CWD"] ?? ".", given);
  if (given === undefined) writeSkills(folder, Number(values.generate));

  const ours = [join(ROOT, "bin/skillcheck.js"), folder, "--no-config", "--format", "json"];
  const contenders = [
    { label: "skillcheck --pack spec", command: [...ours, "--pack", "spec"] },
    { label: "skillcheck", command: ours },
    { label: "skillcheck --cache, again", command: [...ours, "--cache"], needsFirstRun: true },
    ...(values["no-peer"] ? [] : [installPeer(scratch, folder)]),
  ];
  const measurements = measure(contenders, Number(values.runs), scratch);
  const peer = measurements.find(({ label }) => label === PEER);
  const rows = measurements.map(({ label, seconds, megabytes }) => [
    label,
    {
      seconds: Number(seconds.toFixed(3)),
      "peak MB": Math.round(megabytes),
      ...(peer && { "of the peer's time": Number((seconds / peer.seconds).toFixed(2)) }),
    },
  ]);
  console.table(Object.fromEntries(rows));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
