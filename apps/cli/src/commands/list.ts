import { Args, Command, Flags } from "@oclif/core";
import { installedTargets, securityIn, survey } from "@skillcheck/audit";
import {
  isWithin,
  listed,
  maskFor,
  maskStrings,
  nearMiss,
  quote,
  relativePath,
  SkillcheckError,
  skillPathOf,
  visibleJson,
  type InstalledSkill,
  type ListResult,
} from "@skillcheck/core";
import { installationOf, listOf, type Machine } from "@skillcheck/installed";
import { thisMachine, treePath } from "@skillcheck/node";
import { PROFILES } from "@skillcheck/pack-portability";
import { listReport, skillInFull } from "@skillcheck/reporter-terminal";
import { configure } from "../configure.js";
import { assertNoCrash, EXIT, type ExitCode } from "../exit-codes.js";
import { configFlags, outFlag } from "../flags.js";
import { emit, tell, terminalOptionsFor } from "../output.js";
import { assertFreeForReport } from "../report-place.js";
import { runOptions } from "../run/options.js";

const HOSTS = PROFILES.filter(({ places }) => places);

export default class List extends Command {
  static override summary = "List the skills that each host sees from this folder and your home, and what they cost.";
  static override usage = "list [NAME] [FLAGS]";
  static override description =
    "It reads the hosts' files, and starts no host. Exits with 2 on bad usage, or where no skill has that name.";
  static override examples = [
    "<%= config.bin %> list",
    "<%= config.bin %> list --host claude-code",
    "<%= config.bin %> list pdf",
  ];
  static override args = {
    name: Args.string({ description: "Show every copy of this skill in full.", ignoreStdin: true }),
  };
  static override flags = {
    host: Flags.option({
      summary: "Only these hosts, parted by commas.",
      options: HOSTS.map(({ id }) => id),
      multiple: true,
      multipleNonGreedy: true,
      delimiter: ",",
    })(),
    config: configFlags.config,
    "no-config": configFlags["no-config"],
    format: Flags.option({
      summary: "The report's format.",
      options: ["terminal", "json"] as const,
      default: "terminal",
    })(),
    out: outFlag,
  };

  async run(): Promise<ExitCode> {
    const { args, flags } = await this.parse(List);
    const config = await configure({ ...flags, pack: ["security"] });
    const machine = thisMachine();
    const installation = installationOf(machine);
    const hosts = flags.host ?? HOSTS.filter(({ version }) => version).map(({ id }) => id);

    const all = listOf(installation, hosts);
    const shown = args.name === undefined ? all.skills : copiesNamed(args.name, all);
    const sources = installation.copies.map(({ source }) => source);
    assertFreeForReport(flags.out, { files: [flags.config], sources });
    const audited = survey(installedTargets(installation), { config, ...(await runOptions()) });
    const securityOf = securityIn(audited);
    const decisions = new Map(sources.map((source) => [skillPathOf(source), securityOf(source)]));
    const skills = shown.map((skill) => {
      const { decision, complete = false, reasons = [] } = decisions.get(treePath(skill.path)) ?? {};
      return decision ? { ...skill, security: { decision, complete, reasons } } : skill;
    });
    const result = maskStrings({ ...all, skills }, maskFor(config.knownPacks));

    const render = args.name === undefined ? listReport : skillInFull;
    const options = { ...terminalOptionsFor(flags.out), shorten: (path: string) => shortened(path, machine) };
    emit(flags.format === "json" ? visibleJson(result) : render(result, options), flags.out);
    for (const { path, cause } of result.unread)
      tell(`Cannot read ${shortened(path, machine)}: ${cause}. The list may be wrong without it.`);
    const elsewhere = flags.host || args.name ? 0 : installation.copies.length - all.skills.length;
    if (elsewhere > 0) tell(`--host cursor shows ${elsewhere} more, which only Cursor reads.`);
    for (const { path, security } of args.name ? [] : (audited.result.plugins ?? [])) {
      if (security.decision !== "allow")
        tell(
          `The plugin in ${shortened(path, machine)} has no skill, and its decision is ${security.decision}. audit --user shows why.`,
        );
    }
    assertNoCrash(audited.result);
    return EXIT.passed;
  }
}

/** By its own name, its folder's, or what a host calls it. */
function copiesNamed(name: string, { skills, hosts, unread }: ListResult): InstalledSkill[] {
  const namesOf = (skill: InstalledSkill): string[] => [
    skill.name,
    ...[skill.path, ...skill.links].map((path) => path.replace(/^.*\//, "")),
    ...Object.values(skill.hosts).map((standing) => standing.name),
  ];
  const copies = skills.filter((skill) => namesOf(skill).includes(name));
  if (copies.length > 0) return copies;
  const meant = nearMiss(name, skills.flatMap(namesOf));
  const sentences = [
    `No skill named ${quote(name)} is installed for ${listed(
      hosts.map((host) => host.name),
      "or",
    )}.`,
    meant === undefined ? [] : `Did you mean ${quote(meant)}?`,
    unread.map(({ path, cause }) => `${path} cannot be read (${cause}).`),
  ];
  throw new SkillcheckError(sentences.flat().join(" "));
}

/** A path outside the working folder is easier to read from the home folder, or from the root. */
function shortened(reported: string, { cwd, home }: Machine): string {
  const path = treePath(cwd, reported);
  const isInHome = isWithin(home, path) && (isWithin(cwd, home) || !isWithin(cwd, path));
  return isInHome ? `~/${relativePath(home, path)}` : isWithin(cwd, path) ? reported : path;
}
