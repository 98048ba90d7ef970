import { allFindings, remarkParser, rulePage, rulesOf, type MarkdownNode, type RunResult } from "@skillcheck/core";
import { catalog } from "@skillcheck/recommended/catalog";

const rules = new Map(rulesOf(catalog.packs).map((rule) => [rule.id, rule]));
const pages = new Map<string, MarkdownNode<"root">>();

/** What `skillcheck explain` prints for each rule that a result names. */
export function rulePagesFor(result: RunResult): Map<string, MarkdownNode<"root">> {
  const others = result.skills.flatMap(({ questions, suppressed = [] }) => [...questions, ...suppressed]);
  for (const { rule: id } of [...allFindings(result), ...others]) {
    if (pages.has(id)) continue;
    const [rule, { summary = "", why = "" } = {}] = [rules.get(id), result.rules[id]];
    // The rules of the engine and the audit belong to no pack.
    pages.set(id, remarkParser(rule ? rulePage(rule) : `# ${id}\n\n${summary}\n\n${why}\n`));
  }
  return pages;
}
