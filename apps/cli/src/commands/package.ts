import { Args, Command, Flags } from "@oclif/core";
import { figure, plural, quote, run, Skill, SkillcheckError, visibleLine, withMaskedPaths } from "@skillcheck/core";
import { packageContentsOf } from "@skillcheck/pack-portability";
import { terminalReport } from "@skillcheck/reporter-terminal";
import { assertNoCrash, EXIT, type ExitCode } from "../exit-codes.js";
import { configFlags } from "../flags.js";
import { emit, tell, terminalOptionsFor } from "../output.js";
import { destinationOf, writePackage } from "../package/destination.js";
import { packagingConfig, refusalOf } from "../package/gate.js";
import { leftOutList } from "../package/left-out.js";
import { isPackageName } from "../package/name.js";
import { packedView } from "../package/packed-view.js";
import { sourceAt } from "../package/source.js";
import { zipOf } from "../package/zip-of.js";
import { runOptions } from "../run/options.js";

const AS_PACKED = "The skill was checked as packed, so files that are left out or outside its folder count as missing.";

export default class Package extends Command {
  static override summary = "Check one skill, and pack it as a zip for an upload to Claude.";
  static override usage = "package PATH [FLAGS]";
  static override description =
    "Exits with 1 where the skill has an error or a secret, and with 2 where it could not pack. Neither writes anything, and the skill's folder is never changed.";
  static override examples = [
    "<%= config.bin %> package skills/pdf",
    "<%= config.bin %> package skills/pdf --out dist/pdf.skill",
  ];
  static override args = {
    path: Args.string({ description: "The skill's folder.", ignoreStdin: true }),
  };
  static override flags = {
    ...configFlags,
    out: Flags.string({ summary: "The .zip or .skill to write, in place of NAME.zip.", helpValue: "FILE" }),
  };

  async run(): Promise<ExitCode> {
    const { args, flags } = await this.parse(Package);
    if (!args.path) throw new SkillcheckError("Name the skill to pack, as in: skillcheck package skills/pdf");
    if (flags.out !== undefined && !isPackageName(flags.out))
      throw new SkillcheckError(`--out needs a name that ends in .zip or .skill, not "${flags.out}".`);
    const config = await packagingConfig(flags);
    const options = await runOptions();
    const skill = new Skill(sourceAt(args.path, config), options.parser);
    const file = destinationOf(skill, flags.out);
    const contents = packageContentsOf(skill);
    const unread = contents.leftOut.find(({ reason }) => reason === "unreadable");
    if (unread)
      throw new SkillcheckError(`Cannot read ${skill.displayPath(unread.path)}: ${unread.cause}. Nothing was written.`);

    const packed = packedView(skill, contents);
    const result = run({ sources: [packed] }, config, options);
    const shown = withMaskedPaths({ result, leftOut: contents.leftOut }, config.knownPacks);
    emit(terminalReport(shown.result, terminalOptionsFor(undefined)));
    assertNoCrash(result);
    this.log(leftOutList(shown.leftOut));
    const refusal = refusalOf(new Skill(packed, options.parser), result);
    if (refusal) {
      if (result.summary.errors > 0) tell(AS_PACKED);
      tell(`Nothing was written: ${refusal}.`);
      return EXIT.failed;
    }

    const label = skill.source.tree.display(file);
    const bytes = zipOf(skill, contents);
    writePackage(file, label, bytes);
    this.log(visibleLine(`Wrote ${label}: ${plural(contents.files.length, "file")}, ${figure(bytes.length)} bytes.`));
    const unusual = contents.files.find((path) => /\P{ASCII}/u.test(path));
    if (unusual)
      tell(`Names such as ${quote(unusual)} are kept, but some users report that claude.ai takes only ASCII.`);
    return EXIT.passed;
  }
}
