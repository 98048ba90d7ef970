import type { HostInfo, Place, PluginFile, PluginRoot, Value } from "@skillcheck/core";

/** Why a host takes no marketplace, no entry or no plugin. A step of an install throws it. */
export class Refusal extends Error {
  /** A clause: "marketplace.json has no `owner`". */
  readonly reason: string;
  readonly at: Place;
  /** The author asked for it, so it is no fault. */
  readonly isWanted: boolean;

  constructor(reason: string, at: Place, { isWanted = false } = {}) {
    super(reason);
    this.reason = reason;
    this.at = at;
    this.isWanted = isWanted;
  }
}

/** A step's result, or the refusal that it threw. */
export function attempt<Result>(step: () => Result): Result | Refusal {
  try {
    return step();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** One item of a marketplace's `plugins`, with the marketplace's folder and file. */
export interface Listing {
  readonly root: PluginRoot;
  readonly file: PluginFile;
  readonly entry: Value;
}

/** What a host takes from a plugin that it has installed. */
export interface Delivery {
  /** Each skill's SKILL.md, as a path in the tree. */
  readonly skills: readonly string[];
  /** Whether `skills` in a manifest or an entry took the place of the skills folder. */
  readonly isChosen: boolean;
  /** Where it looked, from the plugin's folder. */
  readonly searched: readonly string[];
  /** The files and folders that it reads commands from, likewise. */
  readonly commands?: readonly string[];
}

/** The steps by which a host installs a plugin. Each may throw a `Refusal`. */
export interface InstallHost extends HostInfo {
  /** Where it looks for a marketplace, and for a plugin's manifest. The first that is there counts. */
  readonly marketplacePaths: readonly string[];
  readonly manifestPaths: readonly string[];
  /** Matches the paths above that are this host's own. It reads the others only for compatibility with other hosts. */
  readonly ownPaths: RegExp;
  /** What must hold before any of the marketplace's plugins can be installed. */
  addMarketplace(file: PluginFile): void;
  /** The plugin's folder, from the marketplace's. Undefined where it is fetched from elsewhere. */
  locate(listing: Listing): string | undefined;
  /**
   * Without a listing, assume that another repository lists the plugin correctly. `isEnabled` means that the user has
   * switched it on.
   */
  install(plugin: PluginRoot, listing?: Listing, isEnabled?: boolean): Delivery;
}
