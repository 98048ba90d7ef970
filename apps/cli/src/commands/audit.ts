import { Command } from "@oclif/core";
import { SkillcheckError } from "@skillcheck/core";
import type { ExitCode } from "../exit-codes.js";

export default class Audit extends Command {
  async run(): Promise<ExitCode> {
    throw new SkillcheckError("The audit command is not built yet.");
  }
}
