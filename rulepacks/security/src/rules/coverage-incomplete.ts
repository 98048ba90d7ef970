import { defineRule, listed, plural, quote } from "@skillcheck/core";
import type { SkippedPath, SkipReason } from "../result.js";
import { scan, SECURITY_RULE } from "../risk.js";

/** These have rules of their own. */
const SAID_ELSEWHERE = new Set<SkipReason>(["executable", "archive", "refused"]);
const OVER_A_LIMIT = new Set<SkipReason>(["file-too-large", "file-limit", "total-limit"]);
const MOST_NAMED = 3;

export const coverageIncomplete = defineRule({
  ...SECURITY_RULE,
  name: "coverage-incomplete",
  severity: "warning",
  summary: "The scan read all that could hold instructions or code.",
  why: "What was not read was not checked. This makes the decision at least review, but has no risk of its own and never counts towards block.",
  help: "Read what was left out yourself, or ship it as UTF-8 text inside the skill.",
  messages: {
    unread: ({ unread }: { unread: readonly SkippedPath[] }) => {
      const named = unread.slice(0, MOST_NAMED).map(({ path, detail }) => `${quote(path)} (${detail})`);
      const rest = unread.length > MOST_NAMED ? [plural(unread.length - MOST_NAMED, "other path")] : [];
      const canRaise = unread.some(({ reason }) => OVER_A_LIMIT.has(reason));
      return {
        message: `The security scan did not cover ${listed([...named, ...rest])}.`,
        ...(canRaise && { help: "Raise `scanLimits`, or read what was left out yourself." }),
      };
    },
  },
  check(context) {
    // A dangling main file is always an error of its own, from the spec pack or else from the engine.
    const isDanglingMain = ({ path, reason }: SkippedPath): boolean =>
      reason === "link-dangling" && path === context.skill.main.path;
    const unread = scan(context).coverage.skipped.filter(
      (entry) => entry.incomplete && !SAID_ELSEWHERE.has(entry.reason) && !isDanglingMain(entry),
    );
    if (unread.length > 0) context.report("unread", context.skill.at, { unread });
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
        files: { "ports.txt": "port\n".repeat(90) },
        marks: "",
        says: "ports.txt",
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
