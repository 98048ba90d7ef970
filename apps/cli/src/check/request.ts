import { SkillcheckError, unknownName, type ConfigSettings, type ResolvedConfig } from "@skillcheck/core";
import { treePath } from "@skillcheck/node";
import { portability } from "@skillcheck/pack-portability";
import { configure } from "../configure.js";
import { assertFormats, formatNamed, type Format } from "../formats.js";
import { orWorkingFolder } from "../targets.js";
import { hostIds, type CheckFlags } from "./flags.js";

/** One report of a run. Without a file it goes to stdout. */
export interface Output {
  readonly name: string;
  readonly format: Format;
  readonly file: string | undefined;
}

/** What the command line asks of `check`. */
export interface Request {
  readonly paths: readonly string[];
  readonly flags: CheckFlags;
  readonly outputs: readonly Output[];
}

/** The paths that skills are searched below. With `--staged-files` the arguments are changed files, and not those. */
export function searchRootsOf({ paths, flags }: Request): readonly string[] {
  return flags["staged-files"] ? ["."] : orWorkingFolder(paths);
}

/** Refuses a wrong flag before anything is read or written. */
export function requestOf(args: readonly unknown[], flags: CheckFlags): Request {
  const unknownHost = flags.host?.find((id) => !hostIds.includes(id));
  if (unknownHost !== undefined) throw unknownName("host", unknownHost, hostIds);
  if (flags.since === "") throw new SkillcheckError("--since needs a branch, a tag or a commit, and was given none.");
  return { paths: args.map(String), flags, outputs: outputsOf(flags) };
}

function outputsOf({ format: given = ["terminal"], out, answers }: CheckFlags): Output[] {
  if (out !== undefined && (given.length > 1 || given[0]?.includes(":"))) {
    throw new SkillcheckError("--out goes with one plain --format. Otherwise write --format NAME:FILE.");
  }
  const outputs = given.map((value): Output => {
    const [name = "", ...rest] = value.split(":");
    const file = rest.length > 0 ? rest.join(":") : out;
    if (file === "") throw new SkillcheckError(`The ${name} report's file has no name.`);
    return { name, format: formatNamed(name), file };
  });

  const places = outputs.map(({ file }) => file && treePath(file));
  assertAnswersKept(
    answers,
    outputs.map(({ file }) => file),
  );
  const second = outputs.find((_, index) => places.indexOf(places[index]) < index);
  if (second) {
    const place = second.file ?? "stdout";
    throw new SkillcheckError(
      `Only one report can go to ${place}. Give each its own place, as in --format ${second.name}:FILE.`,
    );
  }
  return outputs;
}

/** The config, with the settings that the flags and the formats bring. */
export async function configFor({ flags, outputs }: Request): Promise<ResolvedConfig> {
  const settings = outputs.reduce<Partial<ConfigSettings>>((all, { format }) => ({ ...all, ...format.settings }), {
    hosts: flags.host,
  });
  const config = await configure(flags, settings);
  assertFormats(
    outputs.map(({ name }) => name),
    config,
  );
  const hostFlag = flags.host ? "--host" : flags["host-table"] && "--host-table";
  if (hostFlag && !config.packs.some(({ name }) => name === portability.name)) {
    throw new SkillcheckError(`${hostFlag} needs the portability pack. Add it to --pack, or to the config's packs.`);
  }
  return config;
}

/** Throws where a report would be written over a file of answers. */
export function assertAnswersKept(
  answers: readonly string[] | undefined,
  reports: readonly (string | undefined)[],
): void {
  const overwritten = answers?.find((file) => reports.some((report) => report && treePath(report) === treePath(file)));
  if (overwritten !== undefined) {
    throw new SkillcheckError(`A report would overwrite the answers in ${overwritten}. Give it another file.`);
  }
}
