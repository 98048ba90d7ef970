import { Help, type Command, type Config } from "@oclif/core";
import { commands, isCommandName, type CommandClass, type CommandName } from "./commands/index.js";

async function describe(id: CommandName): Promise<Command.Loadable> {
  const command: CommandClass = (await commands[id]()).default;
  const { summary, description, usage, examples, flags, strict } = command;
  const args = Object.fromEntries(Object.entries(command.args).map(([name, arg]) => [name, { ...arg, name }]));
  return {
    id,
    summary,
    description,
    usage,
    examples,
    flags,
    args,
    strict,
    aliases: [],
    hiddenAliases: [],
  } as unknown as Command.Loadable;
}

class SkillcheckHelp extends Help {
  /** Bare `skillcheck` checks, so its help is that of `check`, with the other commands below. */
  async showDefault(): Promise<void> {
    await this.showCommandHelp(await describe("check"));
    const described: Command.Loadable[] = [];
    // Loaded one at a time: when running from the sources, parallel imports can get a module that has not finished
    // loading.
    for (const name of Object.keys(commands).filter(isCommandName)) described.push(await describe(name));
    this.log(`${this.formatCommands(described)}\n`);
  }
}

export async function showHelp(config: Config, name: CommandName | undefined): Promise<void> {
  const help = new SkillcheckHelp(config, { stripAnsi: !process.stdout.isTTY || Boolean(process.env["NO_COLOR"]) });
  await (name === undefined ? help.showDefault() : help.showCommandHelp(await describe(name)));
}
