import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Contender {
  readonly label: string;
  /** The script and its arguments. */
  readonly command: readonly string[];
  /** Whether it is run once before any measurement, to fill its cache. */
  readonly needsFirstRun?: boolean;
}

export interface Measurement {
  readonly label: string;
  readonly seconds: number;
  readonly megabytes: number;
}

function secondsOf({ label, command }: Contender, scratch: string, nodeFlags: readonly string[] = []): number {
  const report = openSync(join(scratch, "report"), "w");
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [...nodeFlags, ...command], {
    cwd: scratch,
    env: { ...process.env, XDG_CACHE_HOME: join(scratch, "cache") },
    stdio: ["ignore", report, "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  closeSync(report);
  if (status !== 0 && status !== 1) throw new Error(`${label} exited with ${status}: ${stderr.toString()}`);
  return seconds;
}

/** Measures peak memory in a separate run, which also warms the disk's cache. */
function megabytesOf(contender: Contender, scratch: string): number {
  const [hook, result] = [join(scratch, "peak.cjs"), join(scratch, "peak")];
  writeFileSync(
    hook,
    `process.on("exit", () => require("node:fs").writeFileSync(${JSON.stringify(result)}, String(process.resourceUsage().maxRSS)));`,
  );
  secondsOf(contender, scratch, ["--require", hook]);
  return Number(readFileSync(result, "utf8")) / 1024;
}

/** Runs the contenders in turns, so that load on the machine affects all alike, and returns each one's median. */
export function measure(contenders: readonly Contender[], runs: number, scratch: string): Measurement[] {
  for (const contender of contenders) if (contender.needsFirstRun) secondsOf(contender, scratch);
  const peaks = contenders.map((contender) => megabytesOf(contender, scratch));
  const rounds = Array.from({ length: runs }, () => contenders.map((contender) => secondsOf(contender, scratch)));
  return contenders.map(({ label }, index) => {
    const times = rounds.map((round) => round[index] ?? NaN).sort((a, b) => a - b);
    return { label, seconds: times[Math.floor(runs / 2)] ?? NaN, megabytes: peaks[index] ?? NaN };
  });
}
