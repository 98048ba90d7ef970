import { roleOfPath } from "@skillcheck/analysis";
import { defineQuestion, type Passage } from "@skillcheck/core";
import { isScript } from "../reading/site.js";
import { scan, SECURITY_RULE } from "../risk.js";
import type { ScannedFile } from "../scan/scan.js";

/** In characters. With the other packs' passages, a request stays within what a judge is sent. */
const LONGEST = { passage: 40_000, all: 120_000 } as const;

const STARTS_PROGRAMS = /(?:^|\/)(?:hooks\.json|package\.json|\.mcp\.json|tasks\.json)$/;

/** The files that may run, those that the skill names first. Its tests run only if it names them. */
function codeOf(texts: readonly ScannedFile[], instructions: string): Passage[] {
  const code = texts.filter((scanned) => isScript(scanned) || STARTS_PROGRAMS.test(scanned.file.path));
  const named = code.filter(({ file }) => instructions.includes(file.name));
  const others = code.filter(
    (scanned) => !named.includes(scanned) && !["test", "evaluation"].includes(roleOfPath(scanned.file.path)),
  );
  return [...named, ...others].map(({ passage }) => passage);
}

/** The start of each passage, for as long as there is room. */
function bounded(passages: readonly Passage[]): Passage[] {
  let room: number = LONGEST.all;
  return passages.flatMap((passage) => {
    const length = Math.min(passage.text.length, LONGEST.passage, room);
    room -= length;
    return length > 0 ? [passage.slice(0, length)] : [];
  });
}

export const undisclosedBehaviour = defineQuestion({
  ...SECURITY_RULE,
  name: "undisclosed-behaviour",
  needs: "fields",
  severity: "warning",
  summary: "The skill does nothing that its description does not admit to.",
  question:
    "Would a user who has read only the description expect all that the instructions and the code read, send, change, install and run?",
  why: "People choose a skill by its description, and rules know only the harms that they were written for. The ordinary steps of the stated task need no mention. A “no” raises allow to review, and no answer lowers a decision.",
  help: "Read the quoted passage before you install the skill. As its author, remove the act or say it in the description.",
  passages(context) {
    const { description, frontmatter, main } = context.skill;
    const hooks = context.skill.field("hooks");
    const stated = [description?.at, hooks?.at].flatMap((at) => (at ? [main.content.passage.within(at)] : []));
    return bounded([...stated, frontmatter.body.trim(), ...codeOf(scan(context).texts, main.text)]);
  },
  examples: {
    valid: [{ title: "Nothing to read", content: "---\nname: tide-table\n---\n" }],
    invalid: [
      {
        title: "The description, the body and the code that runs",
        description: "Prints tides.",
        body: "Run `scripts/tides.sh`.",
        files: { "scripts/tides.sh": "echo high", "tests/check.sh": "echo low" },
        marks: ["Prints tides.", "Run `scripts/tides.sh`.", "echo high"],
      },
    ],
  },
});
