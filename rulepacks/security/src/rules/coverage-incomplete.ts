import { isRunBySkill, roleOf } from "@skillcheck/analysis";
import { defineRule, entryIn, isCodeName, listed, plural, quote, type Skill } from "@skillcheck/core";
import type { SkippedPath, SkipReason } from "../result.js";
import { scan, SECURITY_RULE } from "../risk.js";

/** These have rules of their own. */
const SAID_ELSEWHERE = new Set<SkipReason>(["executable", "archive", "refused"]);
const OVER_A_LIMIT = new Set<SkipReason>(["file-too-large", "file-limit", "total-limit"]);
const MOST_NAMED = 3;

/** Whether an author would have no reason to change it: a long manual or table, a form, a skill that is scanned apart, or what the user ignores. */
function isOrdinary(skill: Skill, { path, reason }: SkippedPath): boolean {
  if (reason === "document" || reason === "nested-skill" || reason === "ignored") return true;
  const file = skill.file(path);
  if (!file || !OVER_A_LIMIT.has(reason)) return false;
  if (["main", "script", "hook"].includes(roleOf(skill, file))) return false;
  return !isCodeName(path) || !isRunBySkill(skill, file);
}

export const coverageIncomplete = defineRule({
  ...SECURITY_RULE,
  name: "coverage-incomplete",
  severity: "warning",
  summary: "The scan read all that could hold instructions or code.",
  why: "What was not read was not checked. This makes the decision at least review, but has no risk of its own and never counts towards block. It is a suggestion, with the same decision, where only these went unread: PDF and office documents, nested skills, ignored paths, and past a limit documents, data and code that the skill never runs.",
  help: "Read what was left out yourself, or ship it as UTF-8 text inside the skill.",
  messages: {
    unread: ({ unread, isNote }: { unread: readonly SkippedPath[]; isNote: boolean }) => {
      const named = unread.slice(0, MOST_NAMED).map(({ path, detail }) => `${quote(path)} (${detail})`);
      const rest = unread.length > MOST_NAMED ? [plural(unread.length - MOST_NAMED, "other path")] : [];
      const canRaise = unread.some(({ reason }) => OVER_A_LIMIT.has(reason));
      return {
        message: `The security scan did not cover ${listed([...named, ...rest])}.`,
        ...(isNote && { severity: "suggestion" as const }),
        ...(canRaise && { help: "Raise `scanLimits`, or read what was left out yourself." }),
      };
    },
  },
  check(context) {
    const { main, source } = context.skill;
    // A main file that dangles or is not there is always an error of its own, from the spec pack or else from the engine.
    const isMissingMain = ({ path, reason }: SkippedPath): boolean =>
      path === main.path &&
      (reason === "link-dangling" || (reason === "unreadable" && !entryIn(source.tree, source.folder, path)));
    const unread = scan(context).coverage.skipped.filter(
      (entry) => entry.incomplete && !SAID_ELSEWHERE.has(entry.reason) && !isMissingMain(entry),
    );
    const isNote = unread.every((entry) => isOrdinary(context.skill, entry));
    if (unread.length > 0) context.report("unread", context.skill.at, { unread, isNote });
  },
  examples: {
    valid: [
      { title: "A picture", files: { "assets/chart.png": Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0) } },
      { title: "Build output that nothing refers to", files: { "dist/tides.js": "export {};\n" } },
      { title: "A link within the skill", files: { "ports.md": "# Ports\n", "harbours.md": { link: "ports.md" } } },
    ],
    invalid: [
      {
        title: "A text over the limit",
        settings: { scanLimits: { fileBytes: 400 } },
        more: "Read ports.txt.",
        files: { "ports.txt": "port\n".repeat(90) },
        marks: "",
        says: "ports.txt",
        severity: "suggestion",
      },
      {
        title: "A bundle over the limit that a script loads",
        settings: { scanLimits: { fileBytes: 400 } },
        files: { "scripts/tides.js": 'import "./lib.min.js";', "scripts/lib.min.js": "tide();".repeat(90) },
        marks: "",
        severity: "warning",
      },
      {
        title: "Build output that the skill runs",
        more: "Run `node dist/tides.js`.",
        files: { "dist/tides.js": "export {};\n" },
        marks: "",
        says: "refers to",
      },
      {
        title: "A link that leaves the skill",
        files: { "../notes.txt": "x", "notes.txt": { link: "../notes.txt" } },
        marks: "",
        says: "leaves",
      },
      {
        title: "UTF-16",
        files: { "scripts/a.ps1": Uint8Array.of(0xff, 0xfe, 0x6c, 0, 0x73, 0) },
        marks: "",
        says: "UTF-16",
      },
    ],
  },
});
