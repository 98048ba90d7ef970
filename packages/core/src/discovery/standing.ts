export type Scope = "project" | "user";

/** Another copy that goes by the same name on a host. */
export interface Rival {
  /** As reports name it. */
  readonly path: string;
  readonly scope: Scope;
  readonly isListed: boolean;
  /** Whether the two main files hold the same text. */
  readonly isSame: boolean;
}

/** What one host does with a skill that is installed where it looks. */
export interface Standing {
  /** The host's name, such as "Claude Code". */
  readonly host: string;
  /** `shadowed`: the host takes another copy. `off`: a setting switches it off. `dropped`: the host cannot load it. */
  readonly status: "listed" | "shadowed" | "off" | "dropped";
  /** What the host calls it, such as "sea:tide-table" in a plugin. */
  readonly name: string;
  /** Why it is off or dropped, or is listed with less than its description, as a clause. */
  readonly reason?: string;
  /** The path of the copy that the host takes instead. */
  readonly shadowedBy?: string;
  readonly rivals?: readonly Rival[];
  /** The host takes whichever rival it has read last, so the winner can change from one start to the next. */
  readonly isRace?: boolean;
  /** What it adds to the listing that the model gets with every request, before anything is cut. */
  readonly characters: number;
  /** The characters that the host allows its whole listing, where the user's settings decide that. */
  readonly budget?: number;
  /** What the host leaves out to stay within its budget. */
  readonly cut?: "description" | "entry";
}
