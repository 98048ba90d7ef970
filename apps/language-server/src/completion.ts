import {
  CompletionItemKind,
  MarkupKind,
  Range,
  TextEdit,
  type CompletionItem,
  type Position,
} from "vscode-languageserver";
import type { CheckedFile } from "./check-files.js";
import { describeField } from "./hover.js";
import type { Markup } from "./markup.js";
import { linesOf } from "./open-files.js";

const FENCE = /^\uFEFF?---[ \t]*$/;
const KEY = /^[\w-]*$/;
const VALUE = /^(?<key>[\w-]+):[ \t]+["']?(?<typed>[\w-]*)$/;
const RULE_IDS = /skillcheck-(?:disable-next-line|disable|enable) (?:[\w/-]+,? )*(?<typed>[\w/-]*)$/;
/** Completion is offered only up to this column. */
const LONGEST_PREFIX = 500;

interface Choice extends CompletionItem {
  readonly insertText: string;
}

/** Fields and their values in the frontmatter, and rule ids in a comment. Half-typed YAML does not parse, so it goes by lines. */
export function completionsAt(file: CheckedFile, { line, character }: Position, markup: Markup): CompletionItem[] {
  if (character > LONGEST_PREFIX) return [];
  const lines = linesOf(file.text);
  const [before, after] = [lines[line]?.slice(0, character) ?? "", lines[line]?.slice(character) ?? ""];
  const restOfWord = /^\w[\w/-]*/.exec(after)?.[0].length ?? 0;
  const replacing = (typed: string, choices: readonly Choice[]): CompletionItem[] => {
    const range = Range.create(line, before.length - typed.length, line, before.length + restOfWord);
    return choices.map(({ insertText, ...item }) => ({ ...item, textEdit: TextEdit.replace(range, insertText) }));
  };

  const typedId = before.includes(" -- ") ? undefined : RULE_IDS.exec(before)?.groups?.["typed"];
  if (typedId !== undefined) return replacing(typedId, ruleChoices(file));

  const closing = lines.findIndex((each, index) => index > 0 && FENCE.test(each));
  if (!file.isMain || !FENCE.test(lines[0] ?? "") || line === 0 || (closing > 0 && line >= closing)) return [];
  if (KEY.test(before)) {
    const others = lines.slice(1, closing > 0 ? closing : line).filter((_, index) => index + 1 !== line);
    return replacing(before, fieldChoices(file, others, after[restOfWord] === ":" ? "" : ": ", markup));
  }
  const { key, typed = "" } = VALUE.exec(before)?.groups ?? {};
  return key === undefined ? [] : replacing(typed, valueChoices(file, key));
}

function fieldChoices(
  { config }: CheckedFile,
  otherLines: readonly string[],
  suffix: string,
  markup: Markup,
): Choice[] {
  return [...config.knownFields.active]
    .filter(([key]) => !otherLines.some((line) => line.startsWith(`${key}:`)))
    .map(([key, declared]) => ({
      label: key,
      kind: CompletionItemKind.Property,
      documentation: documentationOf(describeField(key, declared, markup), markup),
      insertText: key + suffix,
    }));
}

/** An editor that names no format may know only a bare string. */
function documentationOf(value: string, { kind }: Markup): CompletionItem["documentation"] {
  return kind === MarkupKind.Markdown ? { kind, value } : value;
}

function valueChoices({ config, skill }: CheckedFile, key: string): Choice[] {
  const { values = [], forms = [] } = config.knownFields.active.get(key) ?? {};
  const names = key === "name" && skill?.folderName !== undefined ? [skill.folderName] : [];
  return [...names, ...values, ...(forms.includes("boolean") ? ["true", "false"] : [])].map((value) => ({
    label: value,
    kind: CompletionItemKind.EnumMember,
    insertText: value,
  }));
}

function ruleChoices({ config }: CheckedFile): Choice[] {
  return [...config.rulesFor().values()]
    .filter(({ rule }) => rule.kind !== "question")
    .map(({ id, rule }) => ({ label: id, kind: CompletionItemKind.Constant, detail: rule.summary, insertText: id }));
}
