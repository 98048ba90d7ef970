import type { Command, Config } from "@oclif/core";
import type { ExitCode } from "../exit-codes.js";

export type CommandClass = Omit<typeof Command, "prototype"> &
  (new (argv: string[], config: Config) => { run(): Promise<ExitCode> });

/** A command is loaded only when it is run, or when help lists it. */
export const commands = {
  check: () => import("./check.js"),
  score: () => import("./score.js"),
  audit: () => import("./audit.js"),
  list: () => import("./list.js"),
  route: () => import("./route.js"),
  package: () => import("./package.js"),
  rules: () => import("./rules.js"),
  explain: () => import("./explain.js"),
  init: () => import("./init.js"),
  lsp: () => import("./lsp.js"),
} satisfies Record<string, () => Promise<{ default: CommandClass }>>;

export type CommandName = keyof typeof commands;

export function isCommandName(name: string | undefined): name is CommandName {
  return name !== undefined && Object.hasOwn(commands, name);
}
