import { listed, locate, rulesOf, type FieldDeclaration, type FieldForm, type RuleInfo } from "@skillcheck/core";
import type { Hover, Position, Range } from "vscode-languageserver";
import type { CheckedFile } from "./check-files.js";
import { shownRangeOf } from "./diagnostics.js";
import { rangeOf } from "./edits.js";
import type { Markup } from "./markup.js";
import { linesOf } from "./open-files.js";

const FORMS: Readonly<Record<FieldForm, string>> = {
  string: "text",
  "comma-separated": "text parted by commas",
  boolean: "true or false",
  list: "a list",
  mapping: "a mapping",
};

/** Describes the field whose key is there, the rules that report there, and a rule that a comment names there. */
export function hoverAt(file: CheckedFile, position: Position, markup: Markup): Hover | undefined {
  const reporting = file.findings.filter((finding) => holds(shownRangeOf(finding, file), position));
  const ids = new Set([...reporting.map(({ rule }) => rule), ...ruleNamedAt(file, position)]);
  const rules = [...ids].flatMap((id) => {
    const rule = file.rules[id] ?? rulesOf(file.config.knownPacks).find((known) => known.id === id)?.rule;
    return rule ? describeRule(id, rule, markup) : [];
  });
  const parts = [...fieldAt(file, position, markup), ...rules];
  return parts.length > 0 ? { contents: { kind: markup.kind, value: parts.join(markup.divider) } } : undefined;
}

export function describeField(
  key: string,
  { description, forms, values }: FieldDeclaration,
  { bold, code }: Markup,
): string {
  const takes = values?.map(code) ?? forms.map((form) => FORMS[form]);
  return `${bold(key)}\n\n${description}\n\nTakes ${listed(takes, "or")}.`;
}

function describeRule(
  id: string,
  { summary, why, source }: Pick<RuleInfo, "summary" | "why" | "source">,
  { bold }: Markup,
): string {
  return [bold(id), summary, why, source && `Source: ${source}`].filter(Boolean).join("\n\n");
}

function fieldAt(file: CheckedFile, position: Position, markup: Markup): string[] {
  const { skill, isMain, config } = file;
  const key = isMain && skill?.fields.find(({ keyAt }) => holds(rangeOf(locate(skill, keyAt), file), position))?.key;
  if (!key) return [];
  const declared = config.knownFields.active.get(key);
  if (declared) return [describeField(key, declared, markup)];
  const pack = config.knownFields.inactive.get(key);
  return pack === undefined
    ? []
    : [`${markup.bold(key)}\n\nA field of the ${markup.code(pack)} pack, which is not active.`];
}

function ruleNamedAt({ text }: CheckedFile, { line, character }: Position): string[] {
  const written = linesOf(text)[line] ?? "";
  if (!written.includes("skillcheck-")) return [];
  return [...written.matchAll(/[\w/-]+/g)]
    .filter(({ index, 0: word }) => word.includes("/") && index <= character && character <= index + word.length)
    .map(([word]) => word);
}

function holds({ start, end }: Range, position: Position): boolean {
  const isInOrder = (a: Position, b: Position): boolean => (a.line - b.line || a.character - b.character) <= 0;
  return isInOrder(start, position) && isInOrder(position, end);
}
