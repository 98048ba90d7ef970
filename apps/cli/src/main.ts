import { Config, type Interfaces } from "@oclif/core";
import { messageOf, nearMiss, SkillcheckError } from "@skillcheck/core";
import { commands, type CommandClass } from "./commands/index.js";
import { commandIn } from "./commands/named.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { setChecksum } from "./run/build.js";
import { isWorker, setLauncher } from "./run/workers.js";
import { version } from "./version.js";

export interface MainOptions {
  /** The script that calls `main`. With it, a large run starts that script again on other threads, to share the work. */
  readonly launcher?: URL;
  /** Of the bundle, so that `--cache` reuses nothing from another build. */
  readonly checksum?: string;
}

/** Runs the command line and gives its exit code. It never throws. */
export async function main(argv: readonly string[], { launcher, checksum }: MainOptions = {}): Promise<ExitCode> {
  if (isWorker()) return (await import("./check/worker.js")).runWorker();
  setLauncher(launcher);
  setChecksum(checksum);
  // Registered before oclif's own listener, which would throw.
  process.stdout.prependListener("error", onOutputError);
  try {
    return await dispatch(argv);
  } catch (error) {
    (await import("./output.js")).tell(explanationOf(error));
    if (process.env["SKILLCHECK_DEBUG"]) console.error(error);
    return EXIT.couldNotCheck;
  }
}

async function dispatch(given: readonly string[]): Promise<ExitCode> {
  const [first, ...rest] = given;
  if (first === "--version") {
    process.stdout.write(`${version}\n`);
    return EXIT.passed;
  }
  const { named, note } = commandIn(given);
  if (note) process.stderr.write(`skillcheck: ${note}\n`);
  const argv = named ? rest : [...given];
  const pjson = { name: "skillcheck", version, oclif: {} } as Interfaces.PJSON;
  const config = await Config.load({ root: process.cwd(), pjson, userPlugins: false, devPlugins: false });

  const flags = argv.includes("--") ? argv.slice(0, argv.indexOf("--")) : argv;
  if (flags.includes("--help") || flags.includes("-h")) {
    await (await import("./help.js")).showHelp(config, named);
    return EXIT.passed;
  }
  const command: CommandClass = (await commands[named ?? "check"]()).default;
  return new command(argv, config).run().catch((error: unknown) => {
    throw withFlagHint(error, command);
  });
}

function withFlagHint(error: unknown, { flags }: CommandClass): unknown {
  const unknown = /^Nonexistent flags?: (--?[\w-]+)/.exec(messageOf(error))?.[1];
  const meant = unknown && nearMiss(unknown, Object.keys(flags));
  return meant ? new SkillcheckError(`Unknown flag ${unknown}. Did you mean --${meant}?`) : error;
}

function explanationOf(error: unknown): string {
  if (error instanceof SkillcheckError) return error.message;
  const isUsage = error instanceof Error && "oclif" in error;
  return isUsage ? reworded(error.message) : `Crashed: ${messageOf(error)}. Set SKILLCHECK_DEBUG=1 for the details.`;
}

/** One of oclif's complaints about the usage, as a plain line. */
function reworded(complaint: string): string {
  return complaint
    .replace(/^The following errors? occurred:\s*/, "")
    .replace(/\s*See more help with --help/, ". See --help.")
    .replace(/[^\S\n]*\n\s+(?=--|All of)/g, ". ")
    .replace(/\s+/g, " ")
    .replace(/All of the following must be provided when using (--[\w-]+):/g, "$1 needs")
    .replace(/(--[\w-]+)=\S* cannot also be provided when using/g, "$1 cannot be used with");
}

/** Ignores a closed pipe, as with `skillcheck | head`, so that it does not change the exit code. */
function onOutputError(error: NodeJS.ErrnoException): void {
  if (error.code === "EPIPE") return;
  process.stderr.write(`skillcheck: Cannot write the report: ${error.message}\n`);
  process.exit(EXIT.couldNotCheck);
}
