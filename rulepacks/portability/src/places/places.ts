import type { Budget, FileTree, Origin, Skill } from "@skillcheck/core";
import type * as v from "valibot";
import type { Fields } from "../loading/parse.js";

/** Where one host finds installed skills, and which it prefers. `list`, `--user` and the rules all go by this. */
export interface Places {
  /** The one that wins comes first. `~/` is the home folder, and any other path starts at the project's folders. */
  readonly folders: readonly string[];
  /** The environment variable that moves a folder, by that folder. */
  readonly variables?: Readonly<Record<string, string>>;
  /** The project's folders in which it looks for one of `folders`, the one that wins first. */
  readonly projectFolders: (start: Start, folder: string) => readonly string[];
  /**
   * Which of several copies with one name it lists: the `first`, `all`, or with `race` whichever loads last, which is
   * usually the first in `folders`.
   */
  readonly takes?: "first" | "all" | "race";
  /** What it calls a skill, if not `entry.name`. */
  readonly nameOf?: (entry: Entry) => string;
  /** What two copies must share to clash, if not that name. */
  readonly keyOf?: (entry: Entry) => string;
  /** Two plugins may each bring a skill of one name, though a copy outside plugins shadows both. */
  readonly keepsPluginsApart?: boolean;
  /** How many folders deep it reads commands. */
  readonly commandDepth?: number;
  readonly configure?: (site: Site) => Setup;
}

/** The folder in which a host is started. */
export interface Start {
  readonly cwd: string;
  readonly home: string;
  readonly repository: string | undefined;
  /** The working folder and those above it, up to the repository's root if there is one. */
  readonly upward: readonly string[];
}

/** The machine, as one host sees it. */
export interface Site extends Start {
  readonly tree: FileTree;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** A path as `folders` or a setting has it, made absolute. */
  readonly locate: (path: string) => string;
  /** A JSON or TOML file's data. Undefined if it is not there, or cannot be read, which is then reported. */
  readonly read: <Data>(path: string, schema: v.GenericSchema<unknown, Data>) => Data | undefined;
}

/** What the user's settings change. */
export interface Setup {
  /** Takes the place of `Places.folders`. */
  readonly folders?: readonly string[];
  /** They rank below the folders of skills, and above those of commands. */
  readonly plugins?: readonly InstalledPlugin[];
  /** Folders of skills that rank below the plugins. */
  readonly lastFolders?: readonly string[];
  /** Why a skill is switched off. */
  readonly whyOff?: (entry: Entry) => string | undefined;
  /** Why the model is not told of a skill that the host has. */
  readonly whyHiddenFromModel?: (entry: Entry) => string | undefined;
  readonly listing?: Listing;
}

export interface InstalledPlugin extends Origin {
  /** The installed copy. */
  readonly folder: string | undefined;
  /** The marketplace's folder. With `isReadInPlace`, a plugin that lies in there is read in place, and not from its copy. */
  readonly marketplace?: { readonly folder: string; readonly isReadInPlace: boolean } | undefined;
  /** Folders of skills beside those that its manifest gives. */
  readonly skillFolders?: readonly string[];
  readonly isEnabled: boolean;
}

/** A skill that a host has loaded. */
export interface Entry {
  readonly skill: Skill;
  /** The path of its main file from the folder of skills, of commands or of the plugin. */
  readonly path: string;
  readonly fields: Fields;
  /** The `name` field as this host reads it, or else the name of the folder or the file. */
  readonly name: string;
  readonly description: string;
  /** The name of its plugin. */
  readonly plugin: string | undefined;
}

/** How a host fits its skills into the model's context. */
export interface Listing {
  /** A skill's line, and what is left once the budget cuts it. `mask` gets each text whole, before it is shortened. */
  readonly linesOf: (entry: Entry, mask?: (text: string) => string) => { readonly full: string; readonly cut: string };
  /** What a line costs of the budget, if not its length. */
  readonly sizeOf?: (line: string) => number;
  readonly bundledCharacters: number;
  /** The order in which skills get room in the budget. By default it is that of their places. */
  readonly sortKeyOf?: (entry: Entry, isOfProject: boolean) => string;
  readonly budgets: readonly Omit<Budget, "cut">[];
  /** Whether the user's settings decide the budget. */
  readonly isBudgetConfigured: boolean;
}

/** "sea@coast" as its plugin's name and its marketplace's. */
export function partsOfId(id: string): [name: string, marketplace: string] {
  const at = id.lastIndexOf("@");
  return at > 0 ? [id.slice(0, at), id.slice(at + 1)] : [id, ""];
}

export const isYes = (text: string): boolean => /^(?:true|yes|on|1)$/i.test(text);

/** Several hosts keep a skill with this field from the model. */
export function whyUserOnly({ fields }: Entry): string | undefined {
  return isYes(fields.text("disable-model-invocation")) ? "it sets disable-model-invocation" : undefined;
}
