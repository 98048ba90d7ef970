import { defineRule, parentOf, type Match, type Skill, type SkillFile } from "@skillcheck/core";
import { leadsTo, namesStem } from "../file-mentions.js";
import { guidesOf } from "../agent-files.js";
import { someOf } from "../messages.js";
import { SPECIFICATION } from "../sources.js";

const MARKDOWN_PATH = /(?<![\p{L}\p{N}_./%-])[\p{L}\p{N}_./%-]{1,200}\.(?:md|markdown)\b/u;

export const referenceChain = defineRule({
  name: "reference-chain",
  severity: "warning",
  summary: "SKILL.md itself points to every file that the agent is to read.",
  why: "An agent often only skims a file that it reached through another, so what lies two steps away is read in part or not at all.",
  help: "Link to it from SKILL.md as well, and say when to read it.",
  source: SPECIFICATION,
  covers: ["R4.4", "R5.4"],
  needs: "text",
  messages: {
    chain: ({ paths }: { paths: string[] }) =>
      `SKILL.md does not point to ${someOf(paths)}, which only ${paths.length === 1 ? "a supporting file leads" : "supporting files lead"} to.`,
  },
  check({ skill, report }) {
    const guides = guidesOf(skill);
    if (guides.length < 2) return;
    const reached = guides.filter((file) => leadsTo(skill.main, file) || namesStem(skill.main, file));
    const unreached = new Set(guides);
    for (const file of reached) unreached.delete(file);
    // The loop also visits the files that it adds.
    for (const file of reached) {
      if (unreached.size === 0) return;
      const hops = file.passage.findAll(MARKDOWN_PATH).flatMap((mention) => {
        const target = targetOf(skill, mention);
        return target && unreached.delete(target) ? [{ mention, target }] : [];
      });
      reached.push(...hops.map(({ target }) => target));
      if (hops[0]) report("chain", hops[0].mention, { paths: hops.map(({ target }) => target.path) });
    }
  },
  examples: {
    valid: [
      {
        title: "Files that SKILL.md names may link to each other",
        more: "See [ports](references/ports.md) and `depths.md`.",
        files: { "references/ports.md": "See [depths](depths.md).", "references/depths.md": "# Depths" },
      },
      {
        title: "A pattern that names them all",
        more: "See [ports](references/ports.md), then `references/seas/<sea>.md`.",
        files: { "references/ports.md": "See [Baltic](seas/baltic.md).", "references/seas/baltic.md": "# Baltic" },
      },
      {
        title: "A template that a guide fills in",
        more: "See [ports](references/ports.md).",
        files: { "references/ports.md": "Fill in `assets/log.md`.", "assets/log.md": "# Log" },
      },
    ],
    invalid: [
      {
        title: "Through a link",
        more: "See [ports](references/ports.md).",
        files: { "references/ports.md": "See [depths](depths.md).", "references/depths.md": "# Depths" },
        marks: "depths.md",
        says: "references/depths.md",
      },
      {
        title: "Through a path in the text",
        more: "Read `references/ports.md`.",
        files: { "references/ports.md": "Now read `references/depths.md`.", "references/depths.md": "# Depths" },
        marks: "references/depths.md",
      },
    ],
  },
});

function targetOf(skill: Skill, { text, at }: Match): SkillFile | undefined {
  const path = text.replaceAll("%20", " ");
  return skill.file(skill.resolve(`${parentOf(at.file)}/${path}`).path) ?? skill.file(skill.resolve(path).path);
}
