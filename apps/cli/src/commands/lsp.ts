import { Command, Flags } from "@oclif/core";
import { SkillcheckError } from "@skillcheck/core";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { version } from "../version.js";

export default class Lsp extends Command {
  static override summary = "Serve an editor over the Language Server Protocol.";
  static override usage = "lsp --stdio";
  static override description = "An editor starts this command, and it runs until the editor leaves.";
  static override flags = {
    stdio: Flags.boolean({ summary: "Talk to the editor on standard input and output." }),
    // VS Code's client adds it, and the protocol's library reads it.
    clientProcessId: Flags.string({ hidden: true }),
  };

  async run(): Promise<ExitCode> {
    const { flags } = await this.parse(Lsp);
    if (!flags.stdio) throw new SkillcheckError("This command is for an editor to start, as: skillcheck lsp --stdio");
    // Imported here, because `--help` loads every command and does not need the server.
    const { serveStdio } = await import("@skillcheck/language-server");
    serveStdio({ version });
    return EXIT.passed;
  }
}
