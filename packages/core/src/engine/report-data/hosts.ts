/** `degraded`: the host lists the skill, but without the description that its author typed. */
export type LoadStatus = "loads" | "degraded" | "dropped";

export interface HostVerdict {
  readonly status: LoadStatus;
  /** Where it does not load, the cause as a clause: "the file starts with a byte order mark". */
  readonly reason?: string;
  /** For a degraded skill, the start of the description that the host shows instead. Empty if the host shows none. */
  readonly sees?: string;
}

/** Whether someone who installs a repository's plugins gets a skill. */
export interface InstallVerdict {
  readonly status: "loads" | "dropped";
  /** For a dropped skill, the cause as a clause: "the marketplace has no owner". */
  readonly reason?: string;
}

/** An agent host, as reports show it. */
export interface HostInfo {
  /** What `--host` and the config's `hosts` call it. */
  readonly id: string;
  /** For a column's heading. */
  readonly name: string;
  /** The version that its verdicts were measured on. A host without one is judged from its docs alone. */
  readonly version?: string;
}
