import { defineRule, edit, listed, nearMiss, quote, type Match, type Skill } from "@skillcheck/core";
import { calleesOf } from "../pointers/callees.js";
import { pluginNameOf, pluginPartsOf } from "../pointers/plugin-parts.js";

const PLUGIN = { "../../.claude-plugin/plugin.json": '{ "name": "sea" }' };

export const calleeMissing = defineRule({
  name: "callee-missing",
  severity: "warning",
  summary: "A skill, command or agent that is called under the plugin's own name exists.",
  why: "The call fails with an unknown name, and the step that it stood for is skipped or made up.",
  source: "Claude Code's documentation of plugins",
  appliesTo: ["skill", "command"],
  needs: "text",
  fixes: ["unsafe"],
  messages: {
    missing: ({ written, meant }: { written: readonly string[]; meant: string | undefined }) => ({
      message: `This plugin has no skill, command or agent for ${listed(written.map((name) => quote(name)))}.`,
      help: meant === undefined ? "Add what is missing to the plugin, or correct the text." : `Did you mean ${meant}?`,
    }),
  },
  check({ skill, report }) {
    if (installsNamesake(skill)) return;
    const absent: Match[] = [];
    for (const callees of calleesOf(skill)) {
      const calls = callees.filter(({ isQualified }) => isQualified);
      const [first] = calls;
      if (!first || first.name === skill.name || skill.resolve(`../${first.name}/SKILL.md`).status === "found")
        continue;
      const names = pluginPartsOf(skill).flatMap((part) => part.names);
      if (names.includes(first.name)) continue;
      const meant = nearMiss(
        first.name,
        names.filter((name) => name === name.toLowerCase()),
      );
      if (meant === undefined) {
        absent.push(first.match);
        continue;
      }
      const edits = calls.map(({ match, name }) => edit.replace(match.slice(match.text.length - name.length), meant));
      const fix = { safety: "unsafe" as const, title: `Call ${meant}`, edits };
      report("missing", first.match, { written: [first.match.text], meant }, { fix });
    }
    if (absent[0]) report("missing", absent[0], { written: absent.map(({ text }) => text), meant: undefined });
  },
  examples: {
    valid: [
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
    ],
  },
});

/** A plugin that builds on another of the same name shares its prefix, and what the other one has is not known. */
function installsNamesake(skill: Skill): boolean {
  const { text } = skill.body;
  return text.includes("plugin install ") && text.includes(`plugin install ${pluginNameOf(skill)}@`);
}
