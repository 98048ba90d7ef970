import {
  defineRule,
  edit,
  entriesNamed,
  listed,
  nearMiss,
  parentOf,
  quote,
  type Match,
  type Skill,
} from "@skillcheck/core";
import { calleesOf, type Callee } from "../pointers/callees.js";
import { pluginNameOf, pluginPartsOf } from "../pointers/plugin-parts.js";
import { isIgnored } from "../repository/installation.js";
import { severityFor } from "../severity.js";

const SHORTEST_SLIP = 3;
const KIND_OF_PART = /-(?:agent|skill|command)$/;
const PLUGIN = { "../../.claude-plugin/plugin.json": '{ "name": "sea" }' };

export const calleeMissing = defineRule({
  name: "callee-missing",
  severity: "warning",
  summary: "A skill, command or agent that is called under the plugin's own name exists.",
  why: "The call fails with an unknown name, and the step that it stood for is skipped or made up. It is a warning where the text says to run or call it, or the plugin has a part of nearly that name. A mere mention may be of a former or a planned one, and is a suggestion. A skill that git ignores, or whose link leads nowhere, may be built or checked out later, and is left alone.",
  source: "Claude Code's documentation of plugins",
  appliesTo: ["skill", "command"],
  needs: "text",
  fixes: ["unsafe"],
  messages: {
    missing: ({
      written,
      meant,
      isSure,
    }: {
      written: readonly string[];
      meant: string | undefined;
      isSure: boolean;
    }) => ({
      message: `This plugin has no skill, command or agent for ${listed(written.map((name) => quote(name)))}.`,
      help: meant === undefined ? "Add what is missing to the plugin, or correct the text." : `Did you mean ${meant}?`,
      severity: severityFor(isSure),
    }),
  },
  check({ skill, report }) {
    if (installsNamesake(skill)) return;
    const absent: { match: Match; longer: string | undefined; isSure: boolean }[] = [];
    for (const callees of calleesOf(skill)) {
      const calls = callees.filter(({ isQualified }) => isQualified);
      const [first] = calls;
      if (!first || first.name === skill.name || isBeside(skill, first.name)) continue;
      const names = pluginPartsOf(skill)
        .flatMap((part) => part.names)
        .filter((name) => name === name.toLowerCase());
      if (names.includes(first.name)) continue;
      const longer = longerName(first, names);
      const meant = longer !== undefined || first.name.length < SHORTEST_SLIP ? undefined : nearMiss(first.name, names);
      if (meant === undefined) {
        absent.push({ match: first.match, longer, isSure: !!longer || calls.some(({ isOrdered }) => isOrdered) });
        continue;
      }
      const edits = calls.map(({ match, name }) => edit.replace(match.slice(match.text.length - name.length), meant));
      const fix = { safety: "unsafe" as const, title: `Call ${meant}`, edits };
      report("missing", first.match, { written: [first.match.text], meant, isSure: true }, { fix });
    }
    if (!absent[0]) return;
    const written = absent.map(({ match }) => match.text);
    report("missing", absent[0].match, {
      written,
      meant: absent[0].longer,
      isSure: absent.some(({ isSure }) => isSure),
    });
  },
  examples: {
    valid: [
      {
        title: "A skill in a submodule that is not checked out",
        more: "Run `/sea:moon-phase`.",
        files: { ...PLUGIN, "../moon-phase": { link: "../vendor/moon/skill" } },
      },
      {
        title: "A command and an agent",
        more: 'Run `/sea:moor`, then `Agent(subagent_type: "sea:pilot")`.',
        files: { ...PLUGIN, "../../commands/moor.md": "Moor.", "../../agents/a.md": "---\nname: pilot\n---\n" },
      },
      { title: "Another plugin's skill", more: 'Call `Skill(skill: "weather:forecast")`.', files: PLUGIN },
      { title: "No call", more: "Add the label `sea:urgent`, and run `npm run sea:build`.", files: PLUGIN },
      {
        title: "Another plugin of the same name",
        more: "This needs `/plugin install sea@upstream`. Then run `/sea:sound`.",
        files: PLUGIN,
      },
      { title: "Said not to exist", more: "There is no `/sea:north` or\n`/sea:south`.", files: PLUGIN },
      { title: "Still to come", more: "Mooring ships in v2, as `/sea:moor`.", files: PLUGIN },
      {
        title: "Sample output",
        more: "```\n1. Seen 12 times → /sea:moor\n2. A clash (use /sea:help)\n```",
        files: PLUGIN,
      },
      { title: "An old name", more: "This replaces `/sea:tides`.", files: PLUGIN },
      { title: "An XML tag", more: "Write `<sea:note>high</sea:note>`.", files: PLUGIN },
      {
        title: "A table of former names",
        more: "## Migration\n\n| Was | Is |\n|---|---|\n| `/sea:moor` | `/dock` |",
        files: PLUGIN,
      },
      { title: "Said to have no definition", more: "No separate `sea:pilot` agent is defined.", files: PLUGIN },
      { title: "A directive in a comment", more: "```go\n//sea:build linux\n```", files: PLUGIN },
      {
        title: "A part of the plugin that this one is forked from",
        more: "For charts, use `/sea:chart` (upstream).",
        files: PLUGIN,
      },
    ],
    invalid: [
      {
        title: "Several calls, in one finding",
        more: 'Call `Skill(skill: "sea:berth-finder")`. Later, run `/sea:berth-finder` and `/sea:moor`.',
        says: "sea:moor",
        files: PLUGIN,
        marks: "sea:berth-finder",
      },
      {
        title: "A misspelt agent",
        more: "Spawn the `sea:pilto` agent.",
        files: { ...PLUGIN, "../../agents/pilot.md": "Steer." },
        marks: "sea:pilto",
        fixed: { more: "Spawn the `sea:pilot` agent." },
      },
      {
        title: "A part of the name",
        more: "Next: `/sea:moor`.",
        files: { ...PLUGIN, "../../commands/sea-moor.md": "Moor." },
        marks: "sea:moor",
        says: "sea-moor",
      },
      {
        title: "A part of one name, and a slip away from another",
        more: "Next: `/sea:survey`.",
        files: { ...PLUGIN, "../../commands/sea-survey.md": "Survey.", "../../agents/surveyor.md": "Survey." },
        marks: "sea:survey",
        says: "sea-survey",
      },
      {
        title: "An agent that is named by its file",
        more: "Spawn the `sea:pilot` agent.",
        files: { ...PLUGIN, "../../agents/pilot-agent.md": "Steer." },
        marks: "sea:pilot",
        says: "pilot-agent",
      },
      {
        title: "A colon for a hyphen",
        more: "Next: `/sea:check:berth`.",
        files: { ...PLUGIN, "../../commands/book-berth.md": "Book.", "../../commands/check-berth.md": "Check." },
        marks: "sea:check:berth",
        says: "check-berth",
      },
      { title: "A mention", more: "Next: `/sea:moor`.", files: PLUGIN, marks: "sea:moor", severity: "suggestion" },
    ],
  },
});

/** A part whose name holds the called one whole, which is likelier than a slip. */
function longerName({ match, name: called }: Callee, names: readonly string[]): string | undefined {
  const hyphenated = match.groups["name"]?.replaceAll(":", "-");
  return (
    names.find((name) => name === hyphenated) ??
    names.find((name) => name.endsWith(`-${called}`) || name.replace(KIND_OF_PART, "") === called)
  );
}

/** A plugin that builds on another of the same name shares its prefix, and what the other one has is not known. */
function installsNamesake(skill: Skill): boolean {
  const { text } = skill.body;
  return text.includes("plugin install ") && text.includes(`plugin install ${pluginNameOf(skill)}@`);
}

/** A skill that git ignores is built or downloaded later, and so is one behind a link into a submodule. */
function isBeside(skill: Skill, name: string): boolean {
  const path = `../${name}/SKILL.md`;
  const { tree, folder } = skill.source;
  const isLinked = entriesNamed(tree, parentOf(folder), name).some(({ type }) => type === "dangling");
  return skill.resolve(path).status === "found" || isIgnored(skill, path) || isLinked;
}
