import type { Scope, Standing } from "../../discovery/standing.js";
import type { HostInfo } from "./hosts.js";
import type { SecurityResult } from "./security.js";

/** Where an installed skill came from. */
export interface Origin {
  /** `extension` is Gemini CLI's kind of plugin, and `installer` is the `skills` installer. */
  readonly kind: "plugin" | "extension" | "installer";
  /** A plugin's id, such as "sea@coast", or the source that the installer recorded. */
  readonly name: string;
  readonly version?: string;
}

/** One copy of a skill or a command, however many links lead to it. */
export interface InstalledSkill {
  readonly path: string;
  readonly name: string;
  readonly kind: "skill" | "command";
  readonly scope: Scope;
  /** The hosts' folder, or the plugin, that it is in. */
  readonly place: string;
  /** The other paths by which hosts reach it. */
  readonly links: readonly string[];
  readonly description: string;
  readonly origin?: Origin;
  /** The ids of the hosts that list it. */
  readonly listedBy: readonly string[];
  /** By host id, for the hosts that look where it is. */
  readonly hosts: Readonly<Record<string, Standing>>;
  readonly security?: Pick<SecurityResult, "decision" | "complete" | "reasons">;
  /** Estimates, at four characters each: its largest entry in a host's listing, and the body that using it loads. */
  readonly tokens: { readonly listing: number; readonly body: number };
}

export interface Budget {
  readonly characters: number;
  /** What the figure rests on: "its default model", "SLASH_COMMAND_TOOL_CHAR_BUDGET". */
  readonly basis: string;
  /** The paths of the skills that lose their description or their entry, and which of the two. */
  readonly cut: readonly string[];
  readonly cuts: NonNullable<Standing["cut"]>;
}

/** What a host tells its model of the installed skills. */
export interface HostListing extends HostInfo {
  readonly skills: number;
  /** Before anything is cut. It includes `bundledCharacters`. */
  readonly characters: number;
  /** For the skills that are built into the host. */
  readonly bundledCharacters: number;
  /** The first applies, and a second is for a smaller model. Empty where no budget is known. */
  readonly budgets: readonly Budget[];
}

/** A plugin that is installed, and whose skills a host does not take. */
export interface IdlePlugin {
  readonly host: string;
  readonly name: string;
  readonly reason: string;
}

export interface ListResult {
  readonly version: 1;
  readonly skills: readonly InstalledSkill[];
  readonly hosts: readonly HostListing[];
  readonly idlePlugins: readonly IdlePlugin[];
  /** The settings files and folders that could not be read. */
  readonly unread: readonly { readonly path: string; readonly cause: string }[];
}
