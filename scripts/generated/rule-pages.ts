import { ENGINE_RULES, rulePage, rulesOf, type Pack } from "@skillcheck/core";
import { catalog } from "@skillcheck/recommended";
import { MARKDOWN_NOTICE, type Generator } from "./generated-files.js";

export const generate: Generator = () => ({
  "docs/rules/README.md": indexPage(),
  ...Object.fromEntries(
    rulesOf(catalog.packs).map((rule) => [`docs/rules/${rule.id}.md`, `${MARKDOWN_NOTICE}\n\n${rulePage(rule)}`]),
  ),
});

function indexPage(): string {
  const engineRows = Object.entries(ENGINE_RULES).map(([id, { summary, why }]) => `| \`${id}\` | ${summary} ${why} |`);
  const blocks = [
    MARKDOWN_NOTICE,
    "# Rules",
    "`skillcheck rules` lists these as your config sets them, and `skillcheck explain RULE` prints a rule's page.",
    ...catalog.packs.flatMap(packSection),
    "## skillcheck",
    "The engine's own findings. They cannot be switched off.",
    ["| Rule | Holds when |", "|---|---|", ...engineRows].join("\n"),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function packSection(pack: Pack): string[] {
  const rows = rulesOf([pack]).map(({ id, rule }) => {
    const severity = rule.kind === "question" ? "review" : rule.severity;
    return `| [${rule.name}](${id}.md) | ${severity} | ${rule.fixes?.join(", ") ?? ""} | ${rule.summary.replaceAll("|", "\\|")} |`;
  });
  const when = catalog.defaults.includes(pack.name) ? "On by default." : "Off unless chosen.";
  return [
    `## ${pack.name}`,
    `${pack.summary} ${when}`,
    ["| Rule | Severity | Fix | Holds when |", "|---|---|---|---|", ...rows].join("\n"),
  ];
}
