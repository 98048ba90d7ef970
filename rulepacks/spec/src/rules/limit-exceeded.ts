import { defineRule, figure, findObstacle, LIMITS } from "@skillcheck/core";

export const limitExceeded = defineRule({
  name: "limit-exceeded",
  severity: "error",
  summary: "SKILL.md is within the limits of what can be parsed.",
  why: "Past 2 MiB of text, 64 KiB of frontmatter, 100 alias expansions or 100 levels of Markdown nesting, parsing could stall a whole run. So could paragraphs that hold thousands of marks such as `_`, `*` or `[`. The part that is over its limit is not checked.",
  source: "skillcheck's own limits",
  appliesTo: ["skill", "command"],
  needs: "folder",
  explains: ["too-large", "too-deep", "frontmatter"],
  messages: {
    file: ({ name, bytes }: { name: string; bytes: number }) => ({
      message: `${name} is ${figure(bytes)} bytes, over the limit of 2 MiB.`,
      help: "Move data and detail into files of their own.",
    }),
    frontmatter: () => ({
      message: "The frontmatter is over the limit of 64 KiB.",
      help: "Move data into files of their own.",
    }),
    aliases: () => ({
      message: `YAML aliases expand past the limit of ${LIMITS.aliasExpansions} times.`,
      help: "Write the values out.",
    }),
    nesting: () => ({
      message: `The Markdown is nested past the limit of ${LIMITS.markdownDepth} levels.`,
      help: "Flatten it, or put it in a code fence.",
    }),
    density: () => ({
      message: "A paragraph is past the limit on marks such as _, * and [.",
      help: "Split it with blank lines, or put it in a code fence.",
    }),
  },
  check({ skill, report }) {
    const { main } = skill;
    const obstacle = findObstacle(skill);
    if (obstacle?.cause === "too-large") report("file", skill.at, { name: main.name, bytes: main.size });
    if (obstacle?.leaves === "folder") return;
    const { status, at } = skill.frontmatter;
    if (status === "too-large") report("frontmatter", at);
    if (status === "too-many-aliases") report("aliases", at);
    if (skill.body.tooDeepAt) report(skill.body.isTooDense ? "density" : "nesting", skill.body.tooDeepAt);
  },
  examples: {
    valid: [
      {
        title: "A long rule, and a banner in a fence",
        more: `${"*".repeat(300)}\n\n\`\`\`\n${"[".repeat(300)}\n\`\`\``,
      },
      { title: "An alias", fields: "license: &open MIT\nmetadata:\n  data: *open" },
    ],
    invalid: [
      { title: "Quotes within quotes", more: ">".repeat(101), marks: ">".repeat(101), says: "100 levels" },
      { title: "An alias within itself", fields: "metadata: &self [*self]", marks: "*self", says: "aliases" },
    ],
  },
});
