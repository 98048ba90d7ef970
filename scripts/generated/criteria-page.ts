import { rulesOf, type PackRule } from "@skillcheck/core";
import { catalog } from "@skillcheck/recommended";
import { complianceCriteria } from "../../packages/reporter-markdown/src/index.js";
import { houseCriteria } from "../../rulepacks/house-kyberforge/src/index.js";
import { MARKDOWN_NOTICE, type Generator } from "./generated-files.js";

const TIERS = { error: "FAIL", suggestion: "SUGGESTION" };

export const generate: Generator = () => {
  const rules = rulesOf(catalog.packs);
  const blocks = [
    MARKDOWN_NOTICE,
    "# Criteria",
    "Each criterion is checked by a rule, by a question, or by both. A rule decides by itself. A question needs judgement, and shows as REVIEW until it is answered.",
    "## Compliance",
    "The rows of `--format compliance`.",
    ...complianceSections(rules),
    "## House style",
    "The faults that `--pack spec,house` looks for. FAIL is an error, and SUGGESTION a suggestion.",
    ...houseSections(rules),
  ];
  return { "docs/criteria.md": `${blocks.join("\n\n")}\n` };
};

function complianceSections(rules: readonly PackRule[]): string[] {
  return sections(
    ["Id", "Criterion"],
    complianceCriteria.map(({ section, id, title }) => ({
      section,
      cells: [id, title],
      checks: rules.filter(({ rule }) => rule.covers?.includes(id)),
    })),
  );
}

function houseSections(rules: readonly PackRule[]): string[] {
  return sections(
    ["Tier", "Fault"],
    houseCriteria.map(({ dimension, tier, fault, checkedBy }) => ({
      section: dimension,
      cells: [TIERS[tier], fault],
      checks: rules.filter(({ id }) => checkedBy.includes(id)),
    })),
  );
}

interface Row {
  readonly section: string;
  readonly cells: readonly string[];
  readonly checks: readonly PackRule[];
}

function sections(headers: readonly string[], rows: readonly Row[]): string[] {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  const links = (checks: readonly PackRule[], areQuestions: boolean): string =>
    checks
      .filter(({ rule }) => (rule.kind === "question") === areQuestions)
      .map(({ id }) => `[${id}](rules/${id}.md)`)
      .join(", ");
  return [...new Set(rows.map(({ section }) => section))].flatMap((title) => [
    `### ${title}`,
    [
      line([...headers, "Rules", "Questions"]),
      "|---|---|---|---|",
      ...rows
        .filter(({ section }) => section === title)
        .map(({ cells, checks }) => line([...cells, links(checks, false), links(checks, true)])),
    ].join("\n"),
  ]);
}
