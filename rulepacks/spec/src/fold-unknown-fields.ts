import { figure, listed, quote, type Pack } from "@skillcheck/core";

const MOST_NAMED = 8;

/**
 * Makes one finding of a skill's unknown fields, since one edit mends them all. This waits until every rule has run,
 * because another pack may have more to say about one of them.
 */
export const foldUnknownFields: NonNullable<Pack["finish"]> = ({ findings, withdraw }) => {
  const unknown = findings.filter(({ rule, messageId }) => rule === "spec/unknown-field" && messageId === "unknown");
  const [first, ...others] = unknown;
  if (!first || others.length === 0) return;
  const keys = unknown.slice(0, MOST_NAMED).map(({ subject = "" }) => quote(subject));
  if (unknown.length > MOST_NAMED) keys.push(`${figure(unknown.length - MOST_NAMED)} more`);
  first.message = `${listed(keys)} are not known fields.`;
  first.help = "Move them under metadata, as strings, or name them in this rule's allow option.";
  // Fixing runs in passes, so each field that can be moved gets its turn.
  first.fix = unknown.find(({ fix }) => fix)?.fix;
  for (const other of others) withdraw(other);
};
