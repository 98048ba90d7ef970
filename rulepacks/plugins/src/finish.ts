import type { FinishContext, InstallVerdict, SkillResult } from "@skillcheck/core";
import { reachOf } from "./hosts/verdict.js";

declare module "@skillcheck/core" {
  interface SkillAdditions {
    /** By host id, for a skill below a plugin or a marketplace: does installing the repository's plugins deliver it? */
    readonly install: Readonly<Record<string, InstallVerdict>>;
  }
}

/** Adds the `install` verdicts. A skill that arrives is still lost where the portability pack found it dropped. */
export function finish({ skill, added, add }: FinishContext): void {
  const { hosts }: Pick<SkillResult, "hosts" | "install"> = added ?? {};
  const verdicts = reachOf(skill).map(({ host: { id }, miss }): [string, InstallVerdict] => {
    const reason = miss?.reason ?? (hosts?.[id]?.status === "dropped" ? hosts[id].reason : undefined);
    return [id, reason === undefined ? { status: "loads" } : { status: "dropped", reason }];
  });
  if (verdicts.length > 0) add("install", Object.fromEntries(verdicts));
}
