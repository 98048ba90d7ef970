import { Command } from "@oclif/core";
import { SkillcheckError } from "@skillcheck/core";
import type { ExitCode } from "../exit-codes.js";

export default class Score extends Command {
  async run(): Promise<ExitCode> {
    throw new SkillcheckError("The score command is not built yet.");
  }
}
