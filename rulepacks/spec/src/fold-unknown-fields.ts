import { figure, listed, quote, readerOfField, type Pack } from "@skillcheck/core";

const MOST_NAMED = 8;

function named(keys: readonly string[]): string {
  const more = keys.length > MOST_NAMED ? [`${figure(keys.length - MOST_NAMED)} more`] : [];
  return listed([...keys.slice(0, MOST_NAMED).map((key) => quote(key)), ...more]);
}

function helpFor(keys: readonly string[], reader: string | undefined, areAll: boolean): string {
  if (reader === undefined) return "Move them under metadata, as strings, or name them in this rule's allow option.";
  return areAll
    ? `The repository's own code, such as ${reader}, reads them. To keep them, name them in this rule's allow option.`
    : `The repository's own code, such as ${reader}, reads ${named(keys)}: name what it needs in this rule's allow option, and move the rest under metadata, as strings.`;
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
  const keys = skill.fields.filter(({ keyAt }) => starts.has(keyAt.start)).map(({ key }) => key);
  const read = keys.filter((key) => readerOfField(skill, key) !== undefined);
  first.message = `${named(keys)} are not known fields.`;
  first.help = helpFor(read, read[0] && readerOfField(skill, read[0]), read.length === keys.length);
  first.severity = unknown.find(({ severity }) => severity !== "suggestion")?.severity ?? first.severity;
  // Fixing runs in passes, so each field that can be moved gets its turn.
  first.fix = unknown.find(({ fix }) => fix)?.fix;
  for (const other of others) withdraw(other);
};
