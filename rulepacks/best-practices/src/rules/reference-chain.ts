import { contains, defineRule, parentOf, type Match, type Skill, type SkillFile } from "@skillcheck/core";
import { leadsTo, namesStem } from "../file-mentions.js";
import { guidesOf, isInstruction } from "../agent-files.js";
import { someOf } from "../messages.js";
import { SPECIFICATION } from "../sources.js";

const MARKDOWN_PATH = /(?<![\p{L}\p{N}_./%-])[\p{L}\p{N}_./%-]{1,200}\.(?:md|markdown)\b/u;

/** A project's documentation and working notes, which ship along with a skill at its root. */
const NO_GUIDE =
  /^(?:docs?|_\w+|research|notes)\/|(?:^|\/)(?:agents|claude|gemini|todos?|[\w-]*progress|skill\.[\w-]+)\.md$/i;

/** An order that opens its sentence. One that follows a condition sends the agent on only now and then. */
const ORDERS_READING = /^[\W\d]{0,12}(?:(?:then|now|first|always|(?:you )?must),? ){0,2}(?:read|load|follow)\b/i;
/** A condition, or a purpose that the agent may not have. */
const OPTIONAL = /\b(?:if|when|only|unless|for)\b/i;
/** "See" with nothing but a link. With more words it mostly offers background. */
const BARE_POINTER = /^See \[[^\]]{1,200}\]\([^)]{1,200}\)\.?$/;

interface Chain {
  /** The file's first pointer, by which a baseline knows the finding. */
  readonly first: Match;
  /** The first pointer that orders the agent on. */
  readonly order: { readonly mention: Match; readonly target: SkillFile } | undefined;
  readonly paths: string[];
}

/** Where more files than this lead on to others, the skill's layout is the one fault. */
const MOST_FILES_APART = 3;

export const referenceChain = defineRule({
  name: "reference-chain",
  severity: "warning",
  summary: "SKILL.md itself points to every file that the agent is to read.",
  why: "An agent often only skims a file that it reached through another, so what lies two steps away is read in part or not at all. Each file that leads on to others is one finding, and more than three such files make one together. It is a warning where a guide plainly orders the agent on to the file, which the work then needs. An index, a cross-reference or a pointer with a condition is only a suggestion, and so is any among notes and a project's own documentation, which are mostly written for people.",
  help: "Link to it from SKILL.md as well, and say when to read it.",
  source: SPECIFICATION,
  covers: ["R4.4", "R5.4"],
  needs: "text",
  messages: {
    chain: ({ paths, isOrdered }: { paths: readonly string[]; isOrdered: boolean }) => ({
      message: `SKILL.md does not point to ${someOf(paths)}, which only ${paths.length === 1 ? "a supporting file leads" : "supporting files lead"} to.`,
      severity: isOrdered ? ("warning" as const) : ("suggestion" as const),
    }),
  },
  check({ skill, report }) {
    const guides = guidesOf(skill);
    if (guides.length < 2) return;
    const reached = guides.filter((file) => leadsTo(skill.main, file) || namesStem(skill.main, file));
    const unreached = new Set(guides);
    for (const file of reached) unreached.delete(file);
    const chains: Chain[] = [];
    // The loop also visits the files that it adds.
    for (const file of reached) {
      if (unreached.size === 0) break;
      const hops = file.passage.findAll(MARKDOWN_PATH).flatMap((mention) => {
        const target = targetOf(skill, mention);
        return target && unreached.delete(target) ? [{ mention, target }] : [];
      });
      reached.push(...hops.map(({ target }) => target));
      if (!hops[0]) continue;
      const order = hops.find(({ mention, target }) => sendsAgentOn(skill, file, mention, target));
      chains.push({ first: hops[0].mention, order, paths: hops.map(({ target }) => target.path) });
    }
    for (const together of chains.length > MOST_FILES_APART ? [chains] : chains.map((chain) => [chain])) {
      const [lead] = together;
      if (!lead) continue;
      const ordered = together.flatMap(({ order }) => order?.target.path ?? []);
      const paths = [...new Set([...ordered, ...together.flatMap((chain) => chain.paths)])];
      const data = { paths, isOrdered: ordered.length > 0 };
      report("chain", lead.order?.mention ?? lead.first, data, { identifiedBy: lead.first.at });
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
        title: "Background for whoever wants it",
        more: "See [ports](references/ports.md).",
        files: {
          "references/ports.md": "See [depths](depths.md) for the reasons.",
          "references/depths.md": "# Depths",
        },
        marks: "depths.md",
        severity: "suggestion",
      },
      {
        title: "Needed only at times",
        more: "See [ports](references/ports.md).",
        files: { "references/ports.md": "Read `depths.md` if the boat is deep.", "references/depths.md": "# Depths" },
        marks: "depths.md",
        severity: "suggestion",
      },
      {
        title: "An order after a cross-reference",
        more: "See [ports](references/ports.md).",
        files: {
          "references/ports.md": "The reasons are in `history.md`.\n\nRead `depths.md` next.",
          "references/history.md": "# History",
          "references/depths.md": "# Depths",
        },
        marks: "depths.md",
        severity: "warning",
      },
      {
        title: "Page after page",
        more: "See [the first page](references/page1.md).",
        files: Object.fromEntries(
          [1, 2, 3, 4, 5].map((page) => [`references/page${page}.md`, `Read [on](page${(page % 5) + 1}.md)`]),
        ),
        marks: "page2.md",
        says: "1 more",
      },
      {
        title: "Among a tool's own documentation",
        more: "See [the first steps](docs/start.md).",
        files: { "docs/start.md": "See [questions](faq.md).", "docs/faq.md": "# Questions" },
        marks: "faq.md",
        severity: "suggestion",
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

/** Whether one of the agent's guides orders it on to another. */
function sendsAgentOn(skill: Skill, file: SkillFile, mention: Match, target: SkillFile): boolean {
  if (!isInstruction(skill, file) || NO_GUIDE.test(file.path) || NO_GUIDE.test(target.path)) return false;
  const sentence = sentenceAround(mention);
  if (!BARE_POINTER.test(sentence) && (!ORDERS_READING.test(sentence) || OPTIONAL.test(sentence))) return false;
  return !skill.markdownOf(file).codeBlocks.some(({ content }) => contains(content, mention));
}

function sentenceAround({ before, text, after }: Match): string {
  const end = /\n|(?<=[.!?]) /;
  return `${before.split(end).at(-1) ?? ""}${text}${after.split(end)[0] ?? ""}`;
}
