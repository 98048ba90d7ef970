import {
  defineRule,
  guideRequiringField,
  isFieldInReadme,
  nearMiss,
  option,
  ownLoaderOf,
  quote,
  readerOfField,
  type Skill,
  type Value,
} from "@skillcheck/core";
import { fields } from "../fields.js";
import { SKILLS_DOCS } from "../sources.js";

const TO_METADATA = "Remove it, or move it under metadata as a string.";
const INSTEAD: ReadonlyMap<string, string> = new Map([
  ["tags", TO_METADATA],
  ["category", TO_METADATA],
  ["keywords", "Put the words that should select the skill in its description or in when_to_use."],
  ["usage", "Show what to type in argument-hint, and the rest in the body."],
  ["args", "Name the arguments in arguments, and show them in argument-hint."],
]);

/** Who has a use for the field, as the start of a sentence. A README lists tags by habit. */
function useOf(skill: Skill, key: string): string | undefined {
  const reader = readerOfField(skill, key);
  if (reader !== undefined) return `${reader} reads`;
  const guide = guideRequiringField(skill, key);
  if (guide !== undefined) return `${guide} requires`;
  return key !== "tags" && isFieldInReadme(skill, key) ? "README.md describes" : undefined;
}

/** Whether the skill is written for a host or a catalogue of its repository's own. */
const isOfOwnFormat = (skill: Skill): boolean =>
  ownLoaderOf(skill) !== undefined ||
  skill.fields.some(({ key }) => INSTEAD.has(key) && useOf(skill, key) !== undefined);

/** Other hosts' prompt files have a `mode`, such as `agent` or `plan`, which is no slip for `model`. */
const isModeOfOtherHost = (key: string, { source }: Value): boolean =>
  key === "mode" && !/opus|sonnet|haiku|claude|inherit/i.test(source);

export const ignoredField = defineRule({
  name: "ignored-field",
  severity: "warning",
  summary: "The frontmatter has no field that looks as if Claude Code acted on it, when it does not.",
  why: "tags, category, keywords, usage and args seem to help a skill be found or called. Claude never sees them. In a command, which is never uploaded, tags, category and a misspelt user-invocable: true do no harm, and are suggestions. So is a field that a program of the skill's own repository reads, one that its README or CONTRIBUTING.md calls required, one other than tags that its README describes, and any in a skill that has such a field, or that its own application loads.",
  source: SKILLS_DOCS,
  covers: ["R3.5"],
  appliesTo: ["skill", "command"],
  explains: ["unknown-field"],
  supersedes: ["spec/unknown-field"],
  options: { allow: option.strings([], "Fields to accept, since a tool of your own reads them.") },
  messages: {
    ignored: ({ key, help, isHarmless }: { key: string; help: string; isHarmless: boolean }) => ({
      message: `Claude Code ignores ${quote(key)}.`,
      help,
      severity: isHarmless ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, options, knownFields, report }) {
    for (const { key, keyAt, value } of skill.fields) {
      if (knownFields.active.has(key) || options.allow.includes(key)) continue;
      // In a skill, the spec pack already reports misspelt keys.
      const meant =
        skill.kind === "command" && !isModeOfOtherHost(key, value) ? nearMiss(key, Object.keys(fields)) : undefined;
      const help = INSTEAD.get(key) ?? (meant && `Did you mean ${meant}?`);
      if (!help) continue;
      const use = INSTEAD.has(key) ? useOf(skill, key) : undefined;
      if (use === undefined) {
        const isDefault = meant === "user-invocable" && value.source === "true";
        const isHarmless = skill.kind === "command" ? help === TO_METADATA || isDefault : isOfOwnFormat(skill);
        report("ignored", keyAt, { key, help, isHarmless });
      } else {
        const keep = `The repository's ${use} it. To keep it, name it in the allow option of this rule and of spec/unknown-field.`;
        report("ignored", keyAt, { key, help: keep, isHarmless: true });
      }
    }
  },
  examples: {
    valid: [
      { title: "Tags under metadata", fields: "metadata:\n  tags: sea, harbour" },
      { title: "Another host's mode, in a command", path: ".claude/commands/tides.md", fields: "mode: plan" },
      { title: "A field that is allowed", fields: "category: sea", options: { allow: ["category"] } },
    ],
    invalid: [
      { title: "Tags and keywords", fields: "tags: [ports]\nkeywords: ebb, flood", marks: ["tags", "keywords"] },
      {
        title: "Tags beside a field that the README describes",
        path: "skills/tide-table/SKILL.md",
        fields: "category: sea\ntags: [ports]",
        files: { "../../README.md": "The frontmatter's `category` groups the skills." },
        marks: ["category", "tags"],
        severity: "suggestion",
      },
      {
        title: "A command's misspelt field that only repeats the default",
        path: ".claude/commands/tides.md",
        fields: "user_invocable: true",
        marks: "user_invocable",
        severity: "suggestion",
      },
      { title: "args", fields: "args: harbour", marks: "args", says: "argument-hint" },
      {
        title: "Keywords that the repository's own router reads",
        path: "skills/tide-table/SKILL.md",
        fields: "keywords: ebb, flood",
        repository: {
          "README.md": "",
          "router/skill_index.py": 'front = parse("SKILL.md")\nwords = front.get("keywords")',
        },
        marks: "keywords",
        says: "router/skill_index.py",
        severity: "suggestion",
      },
      {
        title: "Tags that the README requires",
        path: "skills/tide-table/SKILL.md",
        fields: "tags: [sea]",
        repository: { "README.md": "## Frontmatter\n\n- `tags` (required): for the almanac's index\n" },
        marks: "tags",
        says: "README.md requires",
        severity: "suggestion",
      },
      {
        title: "A category that the README describes",
        path: "skills/tide-table/SKILL.md",
        fields: "category: sea",
        repository: { "README.md": "The almanac sorts skills by `category` in their frontmatter." },
        marks: "category",
        says: "README.md describes",
        severity: "suggestion",
      },
      {
        title: "A command's category",
        path: ".claude/commands/tides.md",
        fields: "category: sea",
        marks: "category",
        severity: "suggestion",
      },
      {
        title: "A slip in a command",
        path: ".claude/commands/tides.md",
        fields: "allowed_tools: Read",
        marks: "allowed_tools",
        says: "allowed-tools",
      },
      {
        title: "In a skill that its own application loads",
        path: "skills/tide-table/SKILL.md",
        fields: "category: sea",
        marks: "category",
        repository: { "README.md": "", "src/skill-loader.ts": 'read("SKILL.md");' },
        severity: "suggestion",
      },
      {
        title: "Tags that a blog's posts need",
        path: "skills/tide-table/SKILL.md",
        fields: "tags: [sea]",
        repository: { "README.md": "## Frontmatter of posts\n\n- `tags` (required)\n" },
        marks: "tags",
        severity: "warning",
      },
    ],
  },
});
