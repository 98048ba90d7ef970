import type { HostInfo, HostVerdict, LoadStatus } from "@skillcheck/core";

export type { HostInfo, HostVerdict, LoadStatus };

declare module "@skillcheck/core" {
  interface SkillAdditions {
    /** By host id: the measured hosts, and any other that was asked for. A command has only `claude-code`. */
    readonly hosts: Readonly<Record<string, HostVerdict>>;
  }

  interface FindingAdditions {
    /** By host id: the hosts on which this fault keeps the skill from loading as it was written. */
    readonly hosts: Readonly<Record<string, Exclude<LoadStatus, "loads">>>;
  }
}
