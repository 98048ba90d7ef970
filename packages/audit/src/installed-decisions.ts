import { joinPath, type SecurityResult, type SkillSource } from "@skillcheck/core";
import type { Survey } from "./audit.js";

/** The path by which a skill is known, whichever link led to it. */
function mainFileOf({ tree, folder, fileName }: SkillSource): string {
  const path = joinPath(folder, fileName);
  return tree.realPath(path) ?? path;
}

/** Looks up what an audit of all that is installed decided on a copy. A plugin's command has its plugin's decision. */
export function securityIn({ examined }: Survey): (source: SkillSource) => SecurityResult | undefined {
  const ofSkills = new Map(
    examined.flatMap(({ result, sourceOf }) =>
      result.skills.flatMap((skill) => {
        const source = sourceOf(skill);
        return source ? [[mainFileOf(source), skill.security] as const] : [];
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
    source.commandOf === undefined ? ofSkills.get(mainFileOf(source)) : ofPlugins.get(source.commandOf);
}
