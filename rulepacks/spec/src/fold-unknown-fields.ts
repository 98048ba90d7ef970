import { figure, groupBy, listed, quote, type Field, type Pack, type Skill } from "@skillcheck/core";
import { isOfOwnFormat, useOfField } from "./field-users.js";

const MOST_NAMED = 8;

function named(keys: readonly string[]): string {
  const more = keys.length > MOST_NAMED ? [`${figure(keys.length - MOST_NAMED)} more`] : [];
  return listed([...keys.slice(0, MOST_NAMED).map((key) => quote(key)), ...more]);
}

function helpFor(skill: Skill, fields: readonly Field[]): string {
  const used = fields.flatMap((field) => {
    const use = useOfField(skill, field);
    return use === undefined ? [] : [{ key: field.key, use }];
  });
  if (used.length === 0) return "Move them under metadata, as strings, or name them in this rule's allow option.";
  const uses = [...groupBy(used, ({ use }) => use)].map(
    ([use, each]) => `${use} ${named(each.map(({ key }) => key))}.`,
  );
  const advice =
    used.length === fields.length
      ? "To keep them, name them in this rule's allow option."
      : "Name what is in use in this rule's allow option, and move the rest under metadata, as strings.";
  return [...uses.slice(0, MOST_NAMED), advice].join(" ");
}

/**
 * Makes one finding of a skill's unknown fields, since one edit mends them all. This waits until every rule has run,
 * because another pack may have more to say about one of them.
 */
export const foldUnknownFields: NonNullable<Pack["finish"]> = ({ skill, findings, withdraw }) => {
  const unknown = findings.filter(({ rule, messageId }) => rule === "spec/unknown-field" && messageId === "unknown");
  const [first, ...others] = unknown;
  if (!first || others.length === 0) return;
  const starts = new Set(unknown.map(({ at }) => at.start));
  const fields = skill.fields.filter(({ keyAt }) => starts.has(keyAt.start));
  first.message = `${named(fields.map(({ key }) => key))} are not known fields.`;
  first.help = helpFor(skill, fields);
  const isOwnFormat = !first.isSeverityChosen && fields.some((field) => isOfOwnFormat(skill, field));
  const gravest = unknown.find(({ severity }) => severity !== "suggestion") ?? first;
  first.severity = isOwnFormat ? "suggestion" : gravest.severity;
  // Fixing runs in passes, so each field that can be moved gets its turn.
  first.fix = unknown.find(({ fix }) => fix)?.fix;
  for (const other of others) withdraw(other);
};
