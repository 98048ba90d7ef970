import { defineRule, nearMiss, option, quote, type Wording } from "@skillcheck/core";
import { BELONG_IN_METADATA, isKnownToRepository, useOfField, type FieldUse } from "../field-users.js";
import { renameKey, suits } from "../misspelt-key.js";
import { moveUnderMetadata } from "../move-under-metadata.js";
import { SPECIFICATION } from "../sources.js";

const MOVE_OR_ALLOW = "Move it under metadata, or name it in this rule's allow option.";

const unknown = (key: string): string => `${quote(key)} is not a known field.`;

const inUse = (key: string, use: FieldUse): Wording => ({
  message: unknown(key),
  help: `${use} it. To keep it, name it in this rule's allow option.`,
  severity: "suggestion",
});

interface Unknown {
  readonly key: string;
  readonly use: FieldUse | undefined;
}

export const unknownField = defineRule({
  name: "unknown-field",
  severity: "warning",
  summary: "The frontmatter holds only fields that an active pack knows.",
  why: "Local hosts ignore an unknown field, so a misspelt one silently does nothing. Uploads to claude.ai refuse it. A skill's unknown fields make one finding, apart from those that look misspelt. A field that is in use is a suggestion, and has no fix, since moving it would break that use: a program of the skill's own repository reads it or loads the skill, Hermes Agent, OpenClaw, OpenHands, Craft Agents or a Jekyll or Docusaurus site reads it, the README describes it as frontmatter, or that or CONTRIBUTING.md calls it required. Where such a host, a site or the repository reads or describes one of a skill's unknown fields, the skill follows a format of its own, and the finding for all of them is a suggestion. Neither that nor a mere description counts for author, version and tags.",
  source: SPECIFICATION,
  covers: ["R3.5"],
  explains: ["unknown-field"],
  fixes: ["unsafe"],
  options: { allow: option.strings([], "Further fields to accept.") },
  messages: {
    unknown: ({ key, use }: Unknown) =>
      use === undefined
        ? {
            message: unknown(key),
            help: BELONG_IN_METADATA.has(key) ? "Move it under metadata, as a string." : MOVE_OR_ALLOW,
          }
        : inUse(key, use),
    misspelt: ({ key, meant, isSuited, use }: Unknown & { meant: string; isSuited: boolean }) =>
      use === undefined
        ? {
            message: unknown(key),
            help: isSuited
              ? `Did you mean ${meant}?`
              : `${MOVE_OR_ALLOW} The known field ${meant} takes no such value.`,
          }
        : inUse(key, use),
    otherPack: ({ key, pack }: { key: string; pack: string }) => ({
      message: `${quote(key)} is not in the specification, and the ${pack} pack, which knows it, is off.`,
      help: `Add ${pack} to --pack or to the config's packs, if the skill is meant for it.`,
    }),
  },
  check({ skill, options, knownFields, report }) {
    const known = [...knownFields.active.keys(), ...options.allow];
    // If a key is repeated, only its last value is used.
    for (const field of new Map(skill.fields.map((each) => [each.key, each])).values()) {
      const { key, keyAt } = field;
      if (known.includes(key)) continue;
      const pack = knownFields.inactive.get(key);
      const meant = nearMiss(key, known);
      if (pack !== undefined) report("otherPack", keyAt, { key, pack });
      else if (meant !== undefined && !skill.field(meant)) {
        const isSuited = suits(field.value, knownFields.active.get(meant));
        // With a value that the known field would take, it is a slip, unless the repository knows only that spelling.
        const isOwnSpelling = isKnownToRepository(skill, key) && !isKnownToRepository(skill, meant);
        const use = isSuited && !isOwnSpelling ? undefined : useOfField(skill, field);
        report(
          "misspelt",
          keyAt,
          { key, meant, isSuited, use },
          { fix: isSuited && use === undefined ? renameKey(field, meant) : undefined },
        );
      } else {
        const use = useOfField(skill, field);
        const mayMove = use === undefined && BELONG_IN_METADATA.has(key);
        report("unknown", keyAt, { key, use }, { fix: mayMove ? moveUnderMetadata(skill, field) : undefined });
      }
    }
  },
  examples: {
    valid: [
      { title: "Properties under metadata", fields: "metadata:\n  author: harbour office" },
      { title: "A field that is allowed", fields: "owner: harbour office", options: { allow: ["owner"] } },
    ],
    invalid: [
      { title: "An unknown field", fields: "colour: blue", marks: "colour" },
      {
        title: "A field in the README's table of frontmatter",
        path: "skills/tide-table/SKILL.md",
        fields: "coast: north",
        files: { "../../README.md": "## Frontmatter\n\n| Field | Use |\n|---|---|\n| `coast` | Groups the skills |\n" },
        marks: "coast",
        severity: "suggestion",
      },
      {
        title: "A word in another table of the README",
        path: "skills/tide-table/SKILL.md",
        fields: "coast: north",
        files: {
          "../../README.md": "## Frontmatter\n\nSee the specification.\n\n## Flags\n\n- `coast`: where to look\n",
        },
        marks: "coast",
        severity: "warning",
      },
      {
        title: "A field that the repository's own catalogue reads",
        path: "skills/tide-table/SKILL.md",
        fields: "version: 2",
        repository: {
          "README.md": "",
          "scripts/catalogue.js": 'const fm = parse("SKILL.md");\nconsole.log(fm.version);',
        },
        marks: "version",
        says: "scripts/catalogue.js",
        severity: "suggestion",
      },
      {
        title: "Triggers, in a collection for OpenHands",
        path: "skills/tide-table/SKILL.md",
        fields: "triggers: [ebb, flood]",
        repository: { "README.md": "# Sea skills for OpenHands" },
        marks: "triggers",
        says: "OpenHands reads",
        severity: "suggestion",
      },
      {
        title: "The same in a project's own skills",
        path: ".agents/skills/tide-table/SKILL.md",
        fields: "triggers: [ebb, flood]",
        repository: { "README.md": "# A pilot that is built on OpenHands" },
        marks: "triggers",
        severity: "suggestion",
      },
      {
        title: "A field that a program looks for in the text",
        path: "skills/tide-table/SKILL.md",
        fields: "offshore: true",
        repository: { "README.md": "", "build.py": 'is_far = "offshore: true" in read("SKILL.md")' },
        marks: "offshore",
        says: "build.py reads",
        severity: "suggestion",
      },
      {
        title: "A field that a program reads from skills that another has opened",
        path: "skills/tide-table/SKILL.md",
        fields: "offshore: true",
        repository: { "README.md": "", "pilot.py": 'is_far = skill["frontmatter"].get("offshore")' },
        marks: "offshore",
        says: "pilot.py reads",
        severity: "suggestion",
      },
      {
        title: "A field of Craft Agents",
        fields: "alwaysAllow: [Read]",
        marks: "alwaysAllow",
        says: "Craft Agents reads",
        severity: "suggestion",
      },
      {
        title: "A skill that is also a page of a site",
        fields: "nav_order: 3",
        marks: "nav_order",
        says: "Jekyll",
        severity: "suggestion",
      },
      {
        title: "A field that another host reads",
        fields: "platforms: [macos, linux]",
        marks: "platforms",
        says: "Hermes Agent reads",
        severity: "suggestion",
      },
      {
        title: "The same name with another meaning",
        fields: "platforms: [ferry, trawler]",
        marks: "platforms",
        severity: "warning",
      },
      {
        title: "The home page of a skill for OpenClaw",
        fields: 'homepage: https://example.com\nmetadata: { "openclaw": { "os": ["linux"] } }',
        marks: "homepage",
        severity: "suggestion",
      },
      {
        title: "The home page of any other",
        fields: "homepage: https://example.com",
        marks: "homepage",
        severity: "warning",
      },
      {
        title: "A version that the guide for contributors requires",
        path: "skills/tide-table/SKILL.md",
        fields: "version: 1.0.0",
        repository: { "CONTRIBUTING.md": "```yaml\n---\nname: my-skill\nversion: 0.1.0  # required\n---\n```" },
        marks: "version",
        says: "CONTRIBUTING.md requires",
        severity: "suggestion",
      },
      {
        title: "A field that it only shows",
        path: "skills/tide-table/SKILL.md",
        fields: "coast: east",
        repository: { "CONTRIBUTING.md": "```yaml\n---\nname: my-skill\ncoast: west  # not required\n---\n```" },
        marks: "coast",
        severity: "warning",
      },
      {
        title: "A field that the README describes",
        path: "skills/tide-table/SKILL.md",
        fields: "coast: east",
        repository: { "README.md": "The almanac sorts skills by `coast:` in their frontmatter." },
        marks: "coast",
        says: "README.md describes",
        severity: "suggestion",
      },
      {
        title: "A mapping of which the README describes a key",
        path: "skills/tide-table/SKILL.md",
        fields: "almanac:\n  coast: east",
        repository: { "README.md": "Put `almanac.coast: east` into the frontmatter." },
        marks: "almanac",
        severity: "suggestion",
      },
      {
        title: "A field in the README's sample",
        path: "skills/tide-table/SKILL.md",
        fields: "coast: east",
        repository: { "README.md": "```yaml\n---\nname: my-skill\ncoast: west # for the almanac\n---\n```" },
        marks: "coast",
        severity: "suggestion",
      },
      {
        title: "A word that the README uses for something else",
        path: "skills/tide-table/SKILL.md",
        fields: "coast: east",
        repository: { "README.md": "Run `coast` to list the ports." },
        marks: "coast",
        severity: "warning",
      },
      {
        title: "A slip",
        fields: "allowed_tools: Read",
        marks: "allowed_tools",
        says: "allowed-tools",
        fixed: { fields: "allowed-tools: Read" },
      },
      {
        title: "A near name with another type",
        fields: "licenses: [MIT, ISC]",
        marks: "licenses",
        says: "no such value",
      },
      {
        title: "A near name that the repository's own catalogue reads",
        path: "skills/tide-table/SKILL.md",
        fields: "licenses: [MIT, ISC]",
        repository: { "README.md": "", "scripts/catalogue.js": 'const fm = parse("SKILL.md");\nlist(fm.licenses);' },
        marks: "licenses",
        severity: "suggestion",
      },
      {
        title: "A slip that the repository's own program reads as it is",
        path: "skills/tide-table/SKILL.md",
        fields: "allowed_tools: Read",
        repository: {
          "README.md": "",
          "src/run.ts": 'const it = open("SKILL.md");\nrun(it.description, it.allowed_tools);',
        },
        marks: "allowed_tools",
        says: "src/run.ts reads",
        severity: "suggestion",
      },
      {
        title: "A version",
        fields: "version: 1.10 # of the tables",
        marks: "version",
        says: "metadata",
        fixed: { fields: 'metadata:\n  version: "1.10" # of the tables' },
      },
      {
        title: "An author beside metadata",
        fields: "author: harbour office\nmetadata:\n    port: Leith",
        marks: "author",
        fixed: { fields: "metadata:\n    port: Leith\n    author: harbour office" },
      },
      {
        title: "In a skill that its own application loads",
        path: "skills/tide-table/SKILL.md",
        fields: "version: 2",
        marks: "version",
        says: "a loader of its own (see src/skill-loader.ts)",
        repository: { "README.md": "", "src/skill-loader.ts": 'read("SKILL.md");' },
        severity: "suggestion",
      },
    ],
  },
});
