import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Command, Flags } from "@oclif/core";
import { relativePath, visibleLine } from "@skillcheck/core";
import { treePath, tryTo } from "@skillcheck/node";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { newPack } from "../init/pack-template.js";
import { planConfig, planPack, planSkill, planWorkflow } from "../init/plan.js";
import { sourceOf } from "../init/source.js";

const LAST_STEPS = ["Check your skills: skillcheck", "To fail only on new findings: skillcheck --update-baseline"];

export default class Init extends Command {
  static override summary = "Write a config, and on request a GitHub workflow or a rule pack. Or start a skill.";
  static override usage = "init [FLAGS]";
  static override description = "A file that exists is never overwritten.";
  static override examples = [
    "<%= config.bin %> init",
    "<%= config.bin %> init --workflow --source vendor/skillcheck.tgz",
    "<%= config.bin %> init --pack acme",
    "<%= config.bin %> init --skill merging-pdfs",
  ];
  static override flags = {
    workflow: Flags.boolean({ summary: "Add a GitHub workflow that checks every pull request." }),
    pack: Flags.string({ summary: "Start a rule pack, with one rule and its test, in NAME-pack.", helpValue: "NAME" }),
    skill: Flags.string({ summary: "Start a skill in NAME. By itself, this writes no config.", helpValue: "NAME" }),
    source: Flags.string({
      summary: "Where the workflow and the pack install skillcheck from: a git URL or a tarball.",
      helpValue: "SOURCE",
      relationships: [{ type: "some", flags: ["workflow", "pack"] }],
    }),
  };

  async run(): Promise<ExitCode> {
    const { flags } = await this.parse(Init);
    const cwd = treePath(".");
    const pack = flags.pack === undefined ? undefined : newPack(flags.pack);
    const source = flags.source === undefined ? undefined : sourceOf(flags.source);
    const setsUpProject = flags.skill === undefined || flags.workflow || pack !== undefined;
    // All is planned first, so that a refusal leaves nothing half done.
    const plans = [
      ...(flags.skill === undefined ? [] : [planSkill(cwd, flags.skill)]),
      ...(setsUpProject ? [planConfig(cwd, pack)] : []),
      ...(flags.workflow ? [planWorkflow(cwd, source)] : []),
      ...(pack ? [planPack(cwd, pack, source)] : []),
    ];

    for (const [file, text] of plans.flatMap(({ files }) => Object.entries(files))) {
      const path = relativePath(cwd, file);
      this.log(visibleLine(create(path, text) ? `Wrote ${path}` : `Kept ${path}, which already exists`));
    }
    this.log("\nNext:");
    for (const step of [...plans.flatMap(({ steps }) => steps), ...(setsUpProject ? LAST_STEPS : [])])
      this.log(`- ${visibleLine(step)}`);
    return EXIT.passed;
  }
}

/** Creates a file. Returns false if the path exists already. */
function create(path: string, text: string): boolean {
  return tryTo(`write ${path}`, () => {
    if (lstatSync(path, { throwIfNoEntry: false })) return false;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
    return true;
  });
}
