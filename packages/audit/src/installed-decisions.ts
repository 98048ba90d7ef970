import { mainPathOf, type SecurityResult, type SkillSource } from "@skillcheck/core";
import type { Survey } from "./audit.js";

/** The path by which a skill is known, whichever link led to it. */
function realMainPathOf(source: SkillSource): string {
  const path = mainPathOf(source);
  return source.tree.realPath(path) ?? path;
}

/** Looks up what an audit of all that is installed decided on a copy. A plugin's command has its plugin's decision. */
export function securityIn({ examined }: Survey): (source: SkillSource) => SecurityResult | undefined {
  const ofSkills = new Map(
    examined.flatMap(({ result, sourceOf }) =>
      result.skills.flatMap((skill) => {
        const source = sourceOf(skill);
        return source ? [[realMainPathOf(source), skill.security] as const] : [];
      }),
    ),
  );
  const ofPlugins = new Map(
    examined
      .flatMap(({ scanned }) => scanned)
      .filter(({ part }) => part.kind === "plugin")
      .map(({ part, security }) => [part.root, security]),
  );
  return (source) =>
    source.commandOf === undefined ? ofSkills.get(realMainPathOf(source)) : ofPlugins.get(source.commandOf);
}
