import {
  applyFixes,
  ENGINE_RULES,
  overlayTree,
  relativePath,
  run,
  Skill,
  type Finding,
  type LocatedFix,
  type SkillResult,
} from "@skillcheck/core";
import type { CheckedFile } from "../check-files.js";
import { BOM, linesOf } from "../open-files.js";
import { codeSyntax } from "./code.js";
import { markdownSyntax } from "./markdown.js";
import type { Placement, Syntax } from "./syntax.js";

const WHERE = { line: "on this line", block: "in this block", file: "in this file" } as const;

/** Finds the narrowest comment that silences a finding. Each is tried: it must work, and change nothing else. */
export function suppressorFor(file: CheckedFile & { skill: Skill }): (finding: Finding) => LocatedFix | undefined {
  const { skill, config, parser, path, stored } = file;
  const resultOf = ({ source }: Skill): SkillResult | undefined =>
    run({ sources: [source] }, config, { parser }).skills[0];
  let before: { result: SkillResult | undefined; meaning: string } | undefined;

  function works(fix: LocatedFix, finding: Finding, syntax: Syntax): boolean {
    before ??= { result: resultOf(skill), meaning: syntax.meaning() };
    const tree = overlayTree(skill.source.tree, new Map([[path, applyFixes(stored, [fix]).text]]));
    const changed = new Skill({ ...skill.source, tree }, parser);
    if (syntaxOf(changed, path)?.meaning() !== before.meaning) return false;

    const [earlier, later] = [before.result?.findings ?? [], resultOf(changed)?.findings ?? []];
    const growthOf = (id: string): number =>
      later.filter(({ rule }) => rule === id).length - earlier.filter(({ rule }) => rule === id).length;
    // The trial runs without the skill's siblings, so a collection rule's finding is absent from it to begin with.
    const isSilenced = growthOf(finding.rule) < 0 || file.rules[finding.rule]?.kind === "collection";
    return isSilenced && [...new Set(later.map(({ rule }) => rule))].every((rule) => growthOf(rule) <= 0);
  }

  return (finding) => {
    const syntax = Object.hasOwn(ENGINE_RULES, finding.rule) ? undefined : syntaxOf(skill, path);
    if (!syntax) return undefined;
    const lines = linesOf(stored.startsWith(BOM) ? stored.slice(1) : stored);
    return [...(finding.excerpt ? syntax.around(finding.line) : []), ...syntax.wholeFile]
      .map((placement) => fixOf(placement, finding.rule, lines))
      .find((fix) => works(fix, finding, syntax));
  };
}

function syntaxOf(skill: Skill, path: string): Syntax | undefined {
  const file = skill.file(relativePath(skill.source.folder, path));
  return file && (file.isMarkdown ? markdownSyntax(skill, file) : codeSyntax(skill, file));
}

function fixOf({ comment, scope, line, lineAfter }: Placement, rule: string, lines: readonly string[]): LocatedFix {
  function insert(action: string, above: number): LocatedFix["edits"][number] {
    const text = comment(`skillcheck-${action} ${rule}`);
    const isPastEnd = above > lines.length;
    let row = Math.min(above, lines.length);
    // An earlier comment for the next line must stay next to that line.
    while (!isPastEnd && scope !== "line" && lines[row - 2]?.includes("skillcheck-disable-next-line")) row--;
    const column = isPastEnd ? (lines.at(-1)?.length ?? 0) + 1 : 1;
    return { line: row, column, endLine: row, endColumn: column, text: isPastEnd ? `\n${text}` : `${text}\n` };
  }
  const edits = [
    insert(scope === "line" ? "disable-next-line" : "disable", line),
    ...(lineAfter === undefined ? [] : [insert("enable", lineAfter)]),
  ];
  return { safety: "safe", title: `Suppress ${rule} ${WHERE[scope]}`, edits };
}
