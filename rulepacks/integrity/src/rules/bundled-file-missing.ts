import { defineRule, edit, listed, nameOf, nearMiss, parentOf, quote, type Skill } from "@skillcheck/core";
import { groupedBy } from "../lines.js";
import { findMissingFiles } from "../pointers/missing-files.js";
import { namedFilesOf } from "../pointers/named-files.js";
import { isTestData } from "../repository/installation.js";
import { isInTwin } from "../repository/twins.js";
import { severityFor } from "../severity.js";

const MOST_NAMED = 12;
const PORTS = { "references/ports.md": "# Ports" };

export const bundledFileMissing = defineRule({
  name: "bundled-file-missing",
  severity: "warning",
  summary: "A file that the text names as the skill's own is there.",
  why: "An agent that is sent to a missing file stalls or guesses. Most paths in a skill name the user's files, so one counts only on evidence: the skill has that folder, neighbouring rows or items resolve, or the file lies in a sibling or above the skill. It is a warning for a file after a label or in an index of files, and a suggestion for one in a sentence, a bare name that may be a result's, one that is installed with the plugin in another folder, one in a sibling that the skill names, or one in a second folder of the skill's name, such as `docs/NAME`, from which it may be put together. A skill that works in the project around it, as one in `.claude/skills` does, may name that project's files, and a file that is missing from a folder which both have is a suggestion. Files that are missing from one folder make one finding. The first 1,000 file names in SKILL.md are read. Links are left to spec/reference-missing.",
  source: "The Agent Skills specification (agentskills.io/specification)",
  needs: "text",
  fixes: ["unsafe"],
  messages: {
    missing: ({
      paths,
      meant,
      isNearby,
      isSure,
    }: {
      paths: readonly string[];
      meant: string | undefined;
      isNearby: boolean;
      isSure: boolean;
    }) => {
      const more = paths.length > MOST_NAMED ? [`${paths.length - MOST_NAMED} more`] : [];
      const named = listed([...paths.slice(0, MOST_NAMED).map((path) => quote(path)), ...more]);
      return {
        message: `The text names ${named}, which ${paths.length === 1 ? "is" : "are"} not ${isNearby ? "in the skill's folder" : "there"}.`,
        help: meant === undefined ? "Add what is missing, or correct the text." : `Did you mean ${meant}?`,
        severity: severityFor(isSure),
      };
    },
  },
  check({ skill, report }) {
    if (skill.layout !== "folder" || isTestData(skill)) return;
    for (const files of groupedBy(findMissingFiles(skill), ({ path }) => parentOf(path))) {
      const [{ match, path, elsewhere, isBelowPluginRoot }] = files;
      const own = files.length === 1 && !isBelowPluginRoot ? ownFileLike(skill, path) : undefined;
      const places = namedFilesOf(skill).filter((file) => file.path === path && !file.isBelowPluginRoot);
      const edits = places.map((place) => edit.replace(place.match, own ?? path));
      const fix = own === undefined ? undefined : { safety: "unsafe" as const, title: `Write ${own}`, edits };
      const paths = files.map((file) => file.match.text);
      const inSkill = isBelowPluginRoot && skill.file(path) ? `\${CLAUDE_SKILL_DIR}/${path}` : undefined;
      const isSure = files.some((file) => file.isSure && !isInTwin(skill, file.path));
      report(
        "missing",
        match,
        { paths, meant: own ?? elsewhere ?? inSkill, isNearby: elsewhere !== undefined, isSure },
        { fix },
      );
    }
  },
  examples: {
    valid: [
      {
        title: "Planned files",
        more: "Planned:\n\n- `references/ports.md`: the ports\n- `references/buoys.md`: the buoys",
        files: PORTS,
      },
      {
        title: "Said to be another skill's, after its name",
        more: "- `references/ports.md`: the ports\n- `references/depths.md`: shared, from `sea-charts`",
        files: PORTS,
      },
      {
        title: "In a list that is said to be another skill's",
        more: "The `sea-charts` skill ships:\n\n- `references/depths.md`: the depths\n- `references/ports.md`: the ports",
        files: PORTS,
      },
      {
        title: "In a column of examples",
        more: "| Hub | Example files |\n|---|---|\n| charts | `references/depths.md` |\n| tides | `references/ports.md` |",
        files: PORTS,
      },
      {
        title: "In a table that is said to be another skill's",
        more: "Sea-charts ships these:\n\n| File | Holds |\n|---|---|\n| `references/depths.md` | Depths |",
        siblings: [{ name: "sea-charts", files: { "references/depths.md": "# Depths" } }],
      },
      {
        title: "Said to stand in the text itself",
        more: "- `references/ports.md`: the ports\n- `references/buoys.md`: the buoys (embedded below)",
        files: PORTS,
      },
      {
        title: "In a host's folder that the text names",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "- `ports.md`: ports\n- `moon.md`: phases\n- `buoys.md`: buoys\n\nThe last is in `.claude/shared/`.",
        files: { "ports.md": "", "moon.md": "", "../../shared/buoys.md": "" },
      },
      {
        title: "Marked as not applicable",
        more: "- `scripts/tides.py`: prints the table\n- `scripts/serve.py`: N/A in this edition",
        files: { "scripts/tides.py": "" },
      },
      {
        title: "Marked in Chinese as still to be written",
        more: "- `scripts/tides.py` - 潮汐表\n- `scripts/currents.py` - 海流（待实现）",
        files: { "scripts/tides.py": "" },
      },
      {
        title: "Files in a folder of the repository that the text names",
        more: "The rules are in `common/rules/`.\n\n- `ports.md`: the ports\n- `buoys.md`: the buoys\n- `depths.md`: the depths",
        files: { "references/ports.md": "", "references/buoys.md": "", "../../common/rules/depths.md": "" },
      },
      { title: "A file that is still to come", more: "- `references/north.md`: (pending)", files: PORTS },
      { title: "A file to write", more: "Save the result as `references/notes.md`.", files: PORTS },
      { title: "An example", more: "One file for each coast, such as `references/north.md`.", files: PORTS },
      { title: "The user's script", more: "Deployment: `scripts/deploy.sh`", files: { "scripts/tides.sh": "" } },
      {
        title: "A list of files to write",
        more: "Create these:\n\n- `references/north.md`\n- `references/ports.md`",
        files: PORTS,
      },
      {
        title: "Advice on writing skills",
        description: "Creates a new skill. Use when asked for one.",
        more: "Schemas: `references/finance.md`, `references/depths.md`",
        files: { ...PORTS, "../charts/references/depths.md": "# Depths" },
      },
      {
        title: "Advice on writing plugins and their skills",
        description: "Creates plugins (skills and servers). Use when asked for one.",
        more: "Schemas: `references/finance.md`",
        files: PORTS,
      },
      {
        title: "A guide to writing skills, by its name",
        path: "skill-guide/SKILL.md",
        more: "- `references/terms.md`: the terms of a trade",
        files: PORTS,
      },
      {
        title: "A file of the plugin, cited in passing",
        more: "The caller picks the harbour by its own rules (`references/choice.md`).",
        files: { "../../.claude-plugin/plugin.json": "{}", "../../references/choice.md": "# Choice" },
      },
      {
        title: "Reported by script-missing",
        more: "- `scripts/tides.py`: tides\n- `scripts/plot.py`: charts",
        files: {
          "scripts/tides.py": "",
          "references/usage.md": "```sh\npython3 scripts/tides.py\npython3 scripts/plot.py\n```",
        },
      },
      {
        title: "A row that is still to come",
        more: "| Coast | Status | Guide |\n|---|---|---|\n| East | Phase 2 | `references/east.md` |",
        files: PORTS,
      },
      {
        title: "A file in the user's home",
        more: "Your boats (`references/boats.md`) are read from `~/.tides`.",
        files: PORTS,
      },
      {
        title: "A file to make from its model",
        more: "Boats: `references/boats.md`",
        files: { "references/boats.example.md": "# Boats" },
      },
      {
        title: "A file that the user creates",
        more: "Index: `references/index.json`\n\nCreate an `index.json` with one key for each port.",
        files: PORTS,
      },
      { title: "After another skill's name", more: "Depths: `sea-charts` (`references/depths.md`)", files: PORTS },
      {
        title: "In an item about another skill",
        more: "- `sea-charts`: all about depths\n  (`references/depths.md`, `references/buoys.md`)",
        files: PORTS,
      },
      {
        title: "After a link to another skill",
        more: "[Charts](../../maps/charts/SKILL.md) has the depths (`references/depths.md`).",
        files: PORTS,
      },
      {
        title: "Another skill's test data",
        path: "checker/evals/fixtures/tide-table/SKILL.md",
        more: "Schema: `references/schema.md`",
        files: { ...PORTS, "../../../SKILL.md": "---\nname: checker\n---\n" },
      },
      {
        title: "A script that is run, and listed by its bare name",
        more: "```sh\npython3 scripts/plot.py\n```\n\n### scripts/\n\n- `plot.py`: charts",
        files: { "scripts/tides.py": "" },
      },
      {
        title: "Results that are named like their guides",
        more: "## Produce these\n\n- `ports.md`: ports\n- `buoys.md`: buoys\n- `depths.md`: depths",
        files: { ...PORTS, "references/buoys.md": "# Buoys" },
      },
      {
        title: "A path in the user's project",
        more: "Input: `{PROJECT}/references/plan.md`\n\nTitle from: `references/plan.md`",
        files: PORTS,
      },
      {
        title: "Another skill's file, in Japanese",
        more: "`sea-charts` スキルの `references/depths.md`",
        files: PORTS,
      },
      { title: "Two files of another's", more: "- charts's `references/a.md` and `references/b.md`", files: PORTS },
      { title: "A former file", more: "- `references/buoys.md` (90 lines) → merged into this page", files: PORTS },
      { title: "A sample of a form", more: "- `./references/guide.md` → `tides/references/guide.md` ✅", files: PORTS },
      {
        title: "Where to move a section",
        more: "Extract the section on the northern harbours, with its seven hundred words on depths, to `references/north.md`.",
        files: PORTS,
      },
      { title: "Examples under a label", more: "- **Examples**: `references/finance.md` for sums", files: PORTS },
      {
        title: "A sentence in another language",
        more: "- **示例**：`references/finance.md` 用于财务数据的说明",
        files: PORTS,
      },
      { title: "A heading", more: "### The schema (schemas/port.json)", files: { "schemas/input.json": "{}" } },
      {
        title: "A result among those that have templates",
        more: "```\nout/raw.md\n```\n\n- `ports.md`: ports\n- `buoys.md`: buoys\n- `raw.md`: all that was found",
        files: { "templates/ports.md": "# Ports", "templates/buoys.md": "# Buoys" },
      },
      {
        title: "Under a heading about another skill",
        more: "## In `skills/charts/`\n\n- `references/depths.md`: depths",
        files: PORTS,
      },
      {
        title: "After another skill's name, wrapped",
        more: "Depths: `sea:charts`\n`references/buoys.md`",
        files: PORTS,
      },
      {
        title: "A script that chezmoi installs",
        more: "### scripts/\n\n- `plot.py`: charts",
        files: { "scripts/executable_plot.py": "" },
      },
      {
        title: "A project's own skill names that project's file",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "Style: `reference/style.md`",
        files: { "../../../reference/style.md": "# Style" },
      },
      { title: "A day's file", more: "Tides: `log/2026-03-24.md`", files: { "log/index.md": "# Log" } },
      { title: "A pattern of names", more: "Each day has its `references/dayN.md`.", files: PORTS },
      { title: "No such folder", more: "| Coast | Guide |\n|---|---|\n| South | `coasts/south.md` |" },
      { title: "Another skill's file", more: "Depths: the charts skill's `references/depths.md`", files: PORTS },
      { title: "Reported by spec", more: "Schema: `references/a.md`\n\nRead `references/a.md`.", files: PORTS },
      { title: "A list of examples", more: "**Examples:**\n\n- `references/tides.md`: in English", files: PORTS },
      { title: "An item for a later phase", more: "- `references/east.md`: the east (Phase 3)", files: PORTS },
      {
        title: "A file of the project whose command reads the skill",
        path: "skills/tide-table/SKILL.md",
        more: "Ports: `references/ports.md`",
        repository: { "references/ports.md": "", ".claude/commands/tide-table.md": "Read skills/tide-table/SKILL.md." },
      },
    ],
    invalid: [
      {
        title: "A file that is kept in the skill's folder under docs/",
        path: "skills/tide-table/SKILL.md",
        more: "## References\n\n- `references/moon.md`: the phases\n- `references/ports.md`: the harbours",
        files: { "references/moon.md": "" },
        repository: { "docs/tide-table/ports.md": "" },
        marks: "references/ports.md",
        severity: "suggestion",
      },
      {
        title: "A file of a sibling that the skill speaks of",
        more: "A step of sea-charts.\n\n## References\n\n- `references/ports.md`: the harbours",
        siblings: [{ name: "sea-charts", files: { "references/ports.md": "" } }],
        marks: "references/ports.md",
        severity: "suggestion",
      },
      {
        title: "A script of a project that the text enters",
        more: "Start with `cd ~/harbour-survey`.\n\n- `scripts/tides.py`: the tides\n- `scripts/survey.py`: the depths",
        files: { "scripts/tides.py": "" },
        marks: "scripts/survey.py",
        severity: "suggestion",
      },
      {
        title: "A table's row",
        more: "| Coast | Guide |\n|---|---|\n| North | `coasts/north.md` |\n| East | `coasts/east.md` |",
        files: { "coasts/north.md": "# North" },
        marks: "coasts/east.md",
      },
      {
        title: "After labels",
        more: "Schema: `references/schema.md`\n\nDepths: references/depths.md",
        files: PORTS,
        marks: "references/schema.md",
        says: "references/depths.md",
      },
      {
        title: "A list of bare names",
        more: "## Guides\n\n- `ports.md`: ports\n- `buoys.md`: buoys\n- `depths.md`: depths",
        files: { ...PORTS, "references/buoys.md": "# Buoys" },
        marks: "depths.md",
      },
      {
        title: "A slip",
        more: "Ports: `reference/ports.md`, by `reference/ports.md`",
        files: PORTS,
        marks: "reference/ports.md",
        fixed: { more: "Ports: `references/ports.md`, by `references/ports.md`" },
      },
      {
        title: "A sibling's file",
        more: "Depths: `references/depths.md`",
        files: { "../charts/references/depths.md": "# Depths" },
        marks: "references/depths.md",
        says: "../charts/references/depths.md",
      },
      {
        title: "A sibling's file, after a label in another language",
        more: "水深：`references/depths.md`\n\n수심 자료: `references/depths.md`",
        files: { "../charts/references/depths.md": "# Depths" },
        marks: "references/depths.md",
      },
      {
        title: "An index of which nothing resolves",
        more: "- `references/buoys.md`: buoys\n- `references/depths.md`: depths",
        files: PORTS,
        marks: "references/buoys.md",
      },
      {
        title: "In a sentence",
        more: "The depths come from `references/depths.md`.",
        files: PORTS,
        marks: "references/depths.md",
        severity: "suggestion",
      },
      {
        title: "An item with nothing to show whose it is",
        more: "Look at the app first:\n\n- `router.ex`\n- `assets/app.css`",
        files: { "assets/theme.css": "" },
        marks: "assets/app.css",
        severity: "suggestion",
      },
      {
        title: "A file at the plugin's root",
        more: "Harbours: `references/choice.md`",
        files: { "../../.claude-plugin/plugin.json": "{}", "../../references/choice.md": "# Choice" },
        says: "../../references/choice.md",
        marks: "references/choice.md",
        severity: "suggestion",
      },
      {
        title: "Bare names that may be those of results",
        more: "## Artifacts\n\n- `ports.md`: ports\n- `buoys.md`: buoys\n- `depths.md`: depths",
        files: { ...PORTS, "references/buoys.md": "# Buoys" },
        marks: "depths.md",
        severity: "suggestion",
      },
      {
        title: "In a folder that the skill's project has too",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "Fleet: `references/fleet.md`",
        files: { ...PORTS, "../../../references/style.md": "# Style" },
        marks: "references/fleet.md",
        severity: "suggestion",
      },
      {
        title: "An item without a code span",
        more: "- @references/buoys.md - buoys",
        files: PORTS,
        marks: "references/buoys.md",
      },
      {
        title: "The plugin's root for the skill's",
        more: "Ports: `${CLAUDE_PLUGIN_ROOT}/references/ports.md`",
        files: { ...PORTS, "../../.claude-plugin/plugin.json": "{}", "../../references/choice.md": "# Choice" },
        marks: "${CLAUDE_PLUGIN_ROOT}/references/ports.md",
        says: "${CLAUDE_SKILL_DIR}/references/ports.md",
      },
    ],
  },
});

/** The one file of the skill that has this name, or a name that is a slip away. */
function ownFileLike({ supportingFiles }: Skill, path: string): string | undefined {
  const name = nearMiss(
    nameOf(path),
    supportingFiles.map((file) => file.name),
  );
  const [only, second] = supportingFiles.filter((file) => file.name === name);
  return second ? undefined : only?.path;
}
