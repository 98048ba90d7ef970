import { defineRule, ownLoaderOf, quote, readerOfField, TYPE_NAMES, type Field, type Value } from "@skillcheck/core";
import { isDescribedInReadme } from "../field-users.js";
import { SPECIFICATION } from "../sources.js";
import { quotingFix } from "../quoting-fix.js";

/**
 * Whether a program needs the value as it is. A mapping is written for one that reads it, as OpenClaw and Hermes read
 * theirs. So is a switch: the skills installer needs `internal: true` unquoted, and most code takes "false" for true.
 */
const isReadByHost = ({ value }: Field): boolean => value.type === "mapping" || value.type === "boolean";

/** A program may count or sort with such a number, and quotes would break that. A version is text to everyone. */
const isQuantity = ({ key, value }: Field): boolean => value.type === "number" && !/version/i.test(key);

export const metadataValueType = defineRule({
  name: "metadata-value-type",
  severity: "warning",
  summary: "Every key and value under metadata is a string.",
  why: "The specification maps strings to strings. Unquoted, the version 1.10 is read as the number 1.1. A mapping, which is mostly there for a host or a tool that reads it, is only a suggestion, and so are true and false, whose meaning quotes would change, a list or a number that a program of the skill's own repository reads, and a list that its README describes or in a skill that its own application loads.",
  source: SPECIFICATION,
  covers: ["R3.3"],
  explains: ["field-type"],
  fixes: ["safe"],
  messages: {
    key: ({ key, type }: { key: string; type: Value["type"] }) => ({
      message: `The key ${quote(key)} under metadata is ${TYPE_NAMES[type]}, and must be a string.`,
      help: "Put the key in double quotes.",
    }),
    notString: ({ field, reader, mayBeRead }: { field: Field; reader: string | undefined; mayBeRead: boolean }) => {
      const { key, value } = field;
      const found = `The value of ${quote(key)} under metadata is ${TYPE_NAMES[value.type]}`;
      if (mayBeRead) {
        return {
          message: `${found}, which a host or a tool may read but the specification does not allow.`,
          help:
            reader === undefined
              ? "Keep it if one does. Otherwise write it as one string, or give each part a key of its own."
              : `The repository's ${reader} reads it. Change both together, or keep it.`,
          severity: "suggestion" as const,
        };
      }
      return {
        message: `${found}, and must be a string.`,
        help: quotingFix(value)
          ? `Put it in double quotes: ${quote(value.source)}.`
          : "Write it as one string, or give each part a key of its own.",
      };
    },
  },
  check({ skill, report }) {
    const metadata = skill.field("metadata")?.value;
    for (const field of metadata?.type === "mapping" ? metadata.fields : []) {
      const { key, nonStringKey } = field;
      if (nonStringKey) report("key", field.keyAt, { key, type: nonStringKey.type }, { fix: quotingFix(nonStringKey) });
      const fix = quotingFix(field.value);
      if (field.value.type === "string") continue;
      const isList = field.value.type === "list";
      const reader = isList || isQuantity(field) ? readerOfField(skill, key) : undefined;
      const isInUse =
        reader !== undefined || (isList && (ownLoaderOf(skill) !== undefined || isDescribedInReadme(skill, key)));
      const mayBeRead = isReadByHost(field) || isInUse;
      report(
        "notString",
        fix ? field.value : field.keyAt,
        { field, reader, mayBeRead },
        { fix: mayBeRead ? undefined : fix },
      );
    }
  },
  examples: {
    valid: [{ title: "Strings", fields: 'metadata:\n  version: "1.10"\n  release: 1.2.3\n  since: 2026-01-31' }],
    invalid: [
      {
        title: "A number",
        fields: "metadata:\n  version: 1.10",
        marks: "1.10",
        says: '"1.10"',
        fixed: { fields: 'metadata:\n  version: "1.10"' },
      },
      {
        title: "A key that is a number",
        fields: "metadata:\n  2026: charted",
        marks: "2026",
        fixed: { fields: 'metadata:\n  "2026": charted' },
      },
      { title: "A list", fields: "metadata:\n  tags: [sea, moon]", marks: "tags", says: "list" },
      {
        title: "A number that the repository's own loader reads",
        path: "skills/tide-table/SKILL.md",
        fields: "metadata:\n  rank: 4",
        repository: { "README.md": "", "app/skills.py": 'read("SKILL.md").get("metadata", {}).get("rank") + 1' },
        marks: "4",
        says: "app/skills.py",
        severity: "suggestion",
      },
      {
        title: "A list that the repository's own loader reads",
        path: "skills/tide-table/SKILL.md",
        fields: "metadata:\n  needs: [numpy]",
        repository: { "README.md": "", "app/skills.py": 'read("SKILL.md").get("metadata", {}).get("needs")' },
        marks: "needs",
        says: "app/skills.py",
        severity: "suggestion",
      },
      {
        title: "A list that the README describes",
        path: "skills/tide-table/SKILL.md",
        fields: "metadata:\n  coasts: [north]",
        repository: { "README.md": "The almanac picks skills by `coasts` in their frontmatter." },
        marks: "coasts",
        severity: "suggestion",
      },
      {
        title: "A list that a host reads only at the top level",
        fields: "metadata:\n  platforms: [linux, macos]",
        marks: "platforms",
        severity: "warning",
      },
      { title: "A mapping", fields: "metadata:\n  port:\n    name: Leith", marks: "port", severity: "suggestion" },
      {
        title: "A host's own block",
        fields: "metadata:\n  openclaw:\n    requires:\n      bins: [jq]",
        marks: "openclaw",
        severity: "suggestion",
      },
      {
        title: "The installer's flag, which quotes would switch off",
        fields: "metadata:\n  internal: true",
        marks: "true",
        severity: "suggestion",
      },
      { title: "A switch", fields: "metadata:\n  enabled: false", marks: "false", severity: "suggestion" },
      {
        title: "A list, in a skill that its own application loads",
        path: "skills/tide-table/SKILL.md",
        fields: "metadata:\n  ports: [Leith, Oban]",
        marks: "ports",
        repository: { "README.md": "", "src/skill-loader.ts": 'read("SKILL.md");' },
        severity: "suggestion",
      },
    ],
  },
});
