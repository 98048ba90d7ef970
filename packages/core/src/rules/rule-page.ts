import { maskFor } from "./masking.js";
import { listed } from "../text/phrasing.js";
import { visible } from "../text/visible.js";
import type { Example, SkillSketch } from "./example.js";
import type { PackRule } from "./pack.js";
import type { PluginRule, Rule } from "./rule.js";

const MAX_LINES = 14;
const MAX_LINE_LENGTH = 160;
const KINDS = {
  skill: "",
  collection: "compares the skills of a collection",
  plugin: "",
  question: "a question for review",
};

/** A rule's documentation as Markdown, made from the rule alone. */
export function rulePage({ id, pack, rule }: PackRule): string {
  const { valid = [], invalid = [] } = rule.examples ?? {};
  const isQuestion = rule.kind === "question";
  const blocks = [
    `# ${id}`,
    rule.summary,
    factsOf(rule),
    ...section("Question", isQuestion ? rule.question : undefined),
    ...section("Why", rule.why),
    ...section("How to mend it", rule.help),
    ...section("Options", optionTable(rule)),
    ...section(isQuestion ? "Asked" : "Reported", invalid.map(exampleText).join("\n\n")),
    ...section(isQuestion ? "Not asked" : "Not reported", valid.map(exampleText).join("\n\n")),
  ];
  // An example's made-up token would still set off the secret scanners of whoever hosts the page.
  return `${blocks.map(maskFor([pack])).join("\n\n")}\n`;
}

function section(title: string, text: string | undefined): string[] {
  return text ? [`## ${title}`, text] : [];
}

function factsOf(rule: Rule): string {
  const facts = {
    Severity: rule.severity,
    Kind: KINDS[rule.kind],
    "Applies to":
      rule.kind === "plugin" ? pluginSubjectsOf(rule) : listed((rule.appliesTo ?? ["skill"]).map((kind) => `${kind}s`)),
    Fix: listed(rule.fixes ?? [], "or"),
    Covers: rule.covers?.join(", "),
    Supersedes: rule.supersedes?.map((id) => `\`${id}\``).join(", "),
    Source: rule.source,
  };
  return Object.entries(facts)
    .flatMap(([label, fact]) => (fact ? [`- ${label}: ${fact}`] : []))
    .join("\n");
}

function pluginSubjectsOf(rule: PluginRule): string {
  return listed([...(rule.checkPlugin ? ["plugins"] : []), ...(rule.checkMarketplace ? ["marketplaces"] : [])]);
}

function optionTable({ options = {} }: Rule): string | undefined {
  const rows = Object.entries(options).map(
    ([name, { takes, default: fallback, description }]) =>
      `| \`${name}\` | ${takes} | \`${JSON.stringify(fallback)}\` | ${description} |`,
  );
  return rows.length > 0
    ? ["| Option | Takes | Default | Meaning |", "|---|---|---|---|", ...rows].join("\n")
    : undefined;
}

function exampleText({ title, options, settings, siblings = [], refused = [], ...sketch }: Example): string {
  const configured = { ...options, ...settings };
  const shown = JSON.stringify(configured, (_, value: unknown) => (value instanceof RegExp ? String(value) : value));
  return [
    `### ${title}`,
    ...(Object.keys(configured).length > 0 ? [`With \`${shown}\`:`] : []),
    ...sketchText(sketch),
    ...refused.map(({ name }) => `The archive has an entry \`${name}\`.`),
    ...siblings.flatMap((sibling) => ["Beside it:", ...sketchText(sibling)]),
  ].join("\n\n");
}

/** Shows only what the sketch changes in a clean skill. */
function sketchText({
  name,
  description,
  fields,
  body,
  more,
  content,
  path,
  files,
  repository,
}: SkillSketch): string[] {
  const yaml = [
    name === undefined ? [] : `name: ${name}`,
    description === undefined ? [] : `description: ${description}`,
    fields ?? [],
  ].flat();
  const markdown = [body ?? [], more ?? []].flat().join("\n");
  return [
    ...(path === undefined ? [] : [`\`${path}\`${content === null ? " is absent." : ""}`]),
    ...(typeof content === "string" ? [fenced("markdown", content)] : []),
    ...(yaml.length > 0 ? [fenced("yaml", yaml.join("\n"))] : []),
    ...(markdown === "" ? [] : [fenced("markdown", markdown)]),
    ...Object.entries({ ...repository, ...files })
      .slice(0, MAX_LINES)
      .map(([file, held]) => {
        if (typeof held === "string")
          return held === "" ? `\`${file}\` is empty.` : `\`${file}\`:\n\n${fenced("text", held)}`;
        return "link" in held ? `\`${file}\` links to \`${held.link}\`.` : `\`${file}\` is binary.`;
      }),
  ];
}

function fenced(language: string, text: string): string {
  const lines = text.trimEnd().split("\n");
  const shown = [...lines.slice(0, MAX_LINES), ...(lines.length > MAX_LINES ? ["…"] : [])]
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line))
    .map(visible)
    .join("\n");
  const fence = "`".repeat(Math.max(2, ...(shown.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${shown}\n${fence}`;
}
