/** How many words something takes. */
export interface Count {
  readonly min: number;
  readonly max: number;
}

export const NONE: Count = { min: 0, max: 0 };
export const ONE: Count = { min: 1, max: 1 };
export const OPTIONAL: Count = { min: 0, max: 1 };
export const ANY: Count = { min: 0, max: Infinity };

export interface Flag {
  /** It takes the next word even where that looks like a flag. */
  readonly takesAnyWord?: boolean;
  /** With their dashes. */
  readonly names: readonly string[];
  /** Nothing where the source does not tell. */
  readonly takes?: Count | undefined;
  readonly choices?: readonly string[] | undefined;
  readonly isRequired?: boolean;
  /** It may end the run before the other arguments are checked, as `--help` does. */
  readonly mayExit?: boolean;
}

export interface Positional {
  readonly name: string;
  readonly takes: Count;
  readonly choices?: readonly string[] | undefined;
}

/** What a script, or one of its subcommands, accepts. */
export interface ScriptInterface {
  flags: Flag[];
  /** Nothing where the source does not tell. */
  positionals: Positional[] | undefined;
  readonly subcommands: Map<string, ScriptInterface>;
  hasOtherFlags: boolean;
  hasOtherSubcommands: boolean;
  needsSubcommand: boolean;
  /** The start of a long flag stands for it. */
  abbreviates: boolean;
  /** Its flags may also follow a subcommand. */
  sharesFlags: boolean;
}

export const HELP: Flag = { names: ["-h", "--help"], takes: NONE, mayExit: true };

export function newInterface(known: Partial<ScriptInterface> = {}): ScriptInterface {
  return {
    flags: [HELP],
    positionals: [],
    subcommands: new Map(),
    hasOtherFlags: false,
    hasOtherSubcommands: false,
    needsSubcommand: false,
    abbreviates: false,
    sharesFlags: false,
    ...known,
  };
}

/** For a parser that code out of sight may add to. */
export function leaveOpen(command: ScriptInterface): void {
  command.hasOtherFlags = true;
  command.hasOtherSubcommands = true;
  command.positionals = undefined;
}
