import { definePluginRule, quote } from "@skillcheck/core";
import { wordingWithCost } from "../cost.js";
import { marketplaceWith, pluginWith } from "../example-repository.js";
import { alsoIn, type Folded } from "../parts/fold-paths.js";
import { invalidPathsOfEntries, invalidPathsOfPlugin, type Invalid } from "../parts/invalid-paths.js";
import { MEASURED } from "../sources.js";

const PILOT = { "agents/pilot.md": "Steer.\n" };
const CREW = ["pilot", "mate", "bosun", "cook"].map((name) => `crew/${name}.md`);
const CREW_FILES = Object.fromEntries(CREW.map((path) => [path, "Steer.\n"]));

export const pathInvalid = definePluginRule({
  name: "path-invalid",
  severity: "error",
  summary: 'A path to a part of a plugin starts with "./", stays inside it, and names the right kind of thing.',
  why: "Claude Code refuses the whole plugin for one path of the wrong form. Other hosts pass over the path, and lose what it names. More than three paths with one fault in a file make one finding.",
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  fixes: ["safe"],
  messages: {
    invalid: ({ named: { key, path }, fault, help, cost, others }: Folded<Invalid>) =>
      wordingWithCost(
        `The path ${quote(path)} in ${quote(key)} ${fault}.${alsoIn(others)}`,
        cost,
        help,
        key === "skills" ? "cannot deliver the skills" : undefined,
      ),
  },
  checkPlugin({ plugin, report }) {
    for (const it of invalidPathsOfPlugin(plugin)) report("invalid", it.named.value, it, { fix: it.fix });
  },
  checkMarketplace({ marketplace, report }) {
    for (const it of invalidPathsOfEntries(marketplace)) report("invalid", it.named.value, it, { fix: it.fix });
  },
  examples: {
    valid: [
      {
        title: "Folders and files",
        repository: pluginWith({ skills: "./skills/", agents: ["./agents/pilot.md"] }, PILOT),
      },
      {
        title: "A bare path, in a manifest for Copilot",
        repository: { ".github/plugin/plugin.json": '{ "name": "sea", "skills": "skills" }' },
      },
    ],
    invalid: [
      {
        title: "A bare path",
        repository: pluginWith({ skills: "skills/" }),
        marks: '"skills/"',
        fixed: { repository: pluginWith({ skills: "./skills" }) },
      },
      {
        title: "A skill's file",
        repository: { ".codex-plugin/plugin.json": '{ "name": "sea", "skills": "./skills/tide-table/SKILL.md" }' },
        marks: '"./skills/tide-table/SKILL.md"',
        says: "Codex",
        fixed: { repository: { ".codex-plugin/plugin.json": '{ "name": "sea", "skills": "./skills/tide-table" }' } },
      },
      {
        title: "Many bare paths",
        repository: pluginWith({ agents: CREW }, CREW_FILES),
        marks: `"${CREW[0]}"`,
        says: "3 more paths",
        fixed: { repository: pluginWith({ agents: CREW.map((path) => `./${path}`) }, CREW_FILES) },
      },
      { title: "A path that climbs out", repository: marketplaceWith({ skills: ["../tides"] }), marks: '"../tides"' },
      {
        title: "A folder of agents",
        repository: pluginWith({ agents: "./agents" }, PILOT),
        marks: '"./agents"',
        says: "Claude Code",
      },
    ],
  },
});
