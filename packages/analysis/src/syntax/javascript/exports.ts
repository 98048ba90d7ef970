import { dottedNameOf } from "../names.js";
import type { Assignment, Expression, Variable } from "../tree.js";

/** What assignments to `module.exports` and `exports` give. `default` is the module's value as a whole. */
export function commonJsExports(assignments: readonly Assignment[]): [string, Variable][] {
  return assignments.flatMap((assignment): [string, Variable][] => {
    const { target, value } = assignment;
    const exported = (name: string, part: Expression): [string, Variable] => [
      name,
      (part.kind === "name" && part.variable) || variableFor(name, { ...assignment, value: part }),
    ];
    if (target.kind !== "member" || target.key === undefined) return [];
    if (/^(?:module\.)?exports$/.test(dottedNameOf(target.object))) return [exported(target.key, value)];
    if (dottedNameOf(target) !== "module.exports") return [];
    const entries = value.kind === "mapping" ? value.entries : [];
    return [
      exported("default", value),
      ...entries.flatMap((entry) => (entry.key ? [exported(entry.key, entry.value)] : [])),
    ];
  });
}

/** For a value that is exported without having a name in the file. */
function variableFor(name: string, assignment: Assignment): Variable {
  const assignments: Assignment[] = [];
  const variable = { name, scope: undefined, assignments, uses: [], isParameter: false, imported: undefined };
  assignments.push({ ...assignment, variable, form: "whole" });
  return variable;
}
