import { isInAgentsView, isWithin, joinPath, type Skill } from "@skillcheck/core";
import { interpretedBy } from "../commands/interpreters.js";
import { foldersAbove, textAt } from "../repository/lookups.js";
import type { DocumentedCall } from "./documented-calls.js";
import type { Misfit } from "./match-call.js";

/**
 * Whether the call is of another script, which the same path reaches from a folder above the skill and which knows the
 * words that the skill's own refuses. Only people with the repository start there, so the agent's guides do not count.
 */
export function meansNamesake(
  skill: Skill,
  { command, document }: DocumentedCall,
  misfits: readonly Misfit[],
): boolean {
  const refused = misfits.flatMap(({ kind, marked }) => (kind === "flag" || kind === "subcommand" ? marked.text : []));
  if (refused.length === 0 || isInAgentsView(skill, document)) return false;
  const started = interpretedBy(command);
  if (started?.from !== "file" || /^[~/]|\.\./.test(started.file.text)) return false;
  return foldersAbove(skill).some((folder) => {
    const path = joinPath(folder, started.file.text);
    if (isWithin(skill.source.folder, path)) return false;
    const text = textAt(skill.source.tree, path);
    return refused.every((word) => text.includes(`"${word}"`) || text.includes(`'${word}'`));
  });
}
