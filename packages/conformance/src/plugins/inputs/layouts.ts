import { ID, type Shape, type Shapes } from "./repository.js";

/** Skills in every kind of place, so that one install shows all that a host reaches. */
const SPREAD = [
  "skills/a",
  "skills/b",
  "skills/group/c",
  "skills/a/inner",
  "kit/d",
  "kit/e",
  "kit/group/f",
  "kit/d/inner",
  "beside",
];
const spread = (shape: Shape): Shape => ({ skills: SPREAD, ...shape });
const SKILLS = [
  "./",
  ".",
  "",
  "./kit/",
  "kit",
  "./skills",
  "./gone",
  "./kit/d",
  "./kit/d/SKILL.md",
  [],
  ["./skills/a"],
  ["./kit", "./skills"],
  ["./kit/d", "./gone"],
  ["./kit/d", "kit/e"],
  ["./kit/d", "./kit/e/SKILL.md"],
  ["./kit/d", 7],
  ["./kit/d", "../other"],
  ["./kit/../kit/d"],
  ["./kit/*"],
  ["./Kit"],
  [".\\kit"],
  ["/kit"],
  ["${CLAUDE_PLUGIN_ROOT}/kit"],
  ["a"],
  null,
  true,
  { paths: ["./kit"] },
];
const ENTRY_SKILLS = [["./kit/d"], ["./skills/a"], "./kit", ["./gone"], ["kit/d"], ["./"], []];

export const layouts: Shapes = {
  "Skills everywhere": spread({}),
  "Skills far down and in odd folders": {
    skills: [
      "skills/1/2/a",
      "skills/1/2/3/b",
      "skills/1/2/3/4/c",
      "skills/1/2/3/4/5/d",
      "skills/1/2/3/4/5/6/e",
      "skills/.f",
      "skills/.group/g",
      "skills/_i",
      "skills/j k",
      ".claude/skills/l",
      ".agents/skills/m",
      ".github/skills/n",
      "commands/o",
      ".claude-plugin/skills/p",
      "Skills/q",
    ],
  },
  "A skill at the root and in skills": { skills: [".", "skills/a", "beside"] },
  "A skill at the root and beside it": { skills: [".", "beside"] },
  "A skill at the root, and an empty skills folder": { skills: ["."], files: { "skills/.keep": "" } },
  "A skill at the root, and skills names another": { skills: [".", "kit/d"], plugin: { skills: "./kit" } },
  "A skill at the root that skills names": { skills: [".", "skills/a", "beside"], plugin: { skills: ["./"] } },
  "A skill at the root with no manifest": { skills: ["."], pluginAt: [] },
  "The skills folder is a skill": { skills: ["skills", "skills/a"] },
  ...Object.fromEntries(
    SKILLS.map((skills) => [`The plugin's skills is ${JSON.stringify(skills)}`, spread({ plugin: { skills } })]),
  ),
  ...Object.fromEntries(
    ENTRY_SKILLS.map((skills) => [
      `With no manifest, the entry's skills is ${JSON.stringify(skills)}`,
      spread({ pluginAt: [], entry: { skills } }),
    ]),
  ),
  ...Object.fromEntries(
    ENTRY_SKILLS.slice(0, 4).map((skills) => [
      `At the root with no manifest, the entry's skills is ${JSON.stringify(skills)}`,
      spread({ root: "", pluginAt: [], entry: { strict: false, skills } }),
    ]),
  ),
  "The entry and the manifest name skills": spread({ entry: { skills: ["./kit/d"] }, plugin: { skills: ["./kit/e"] } }),
  "The entry names skills beside a manifest": spread({ entry: { skills: ["./kit/d"] } }),
  "At the root, the entry names skills beside a manifest": spread({ root: "", entry: { skills: ["./skills/a"] } }),
  "At the root, the manifest names one skill": spread({ root: "", plugin: { skills: ["./skills/a"] } }),
  "Not strict, with a manifest": spread({ entry: { strict: false } }),
  "Not strict, and the entry names skills": spread({ entry: { strict: false, skills: ["./kit/d"] } }),
  "Not strict, and the manifest names skills": spread({ entry: { strict: false }, plugin: { skills: ["./kit/d"] } }),
  "Not strict, with no manifest": spread({ entry: { strict: false }, pluginAt: [] }),
  "Strict, with no manifest": { entry: { strict: true }, pluginAt: [] },
  "No manifest, and the entry has a description": { entry: { description: "Trains" }, pluginAt: [] },
  "No manifest, and the entry has a version": { entry: { version: "1.0.0" }, pluginAt: [] },
  "Links to skills": {
    skills: ["skills/a", "kit/inside", "../../shared/outside", "kit/file", "../../shared/file"],
    files: {
      "skills/inside": { link: "../kit/inside" },
      "skills/outside": { link: "../../../shared/outside" },
      "skills/one/SKILL.md": { link: "../../kit/file/SKILL.md" },
      "skills/two/SKILL.md": { link: "../../../../shared/file/SKILL.md" },
      "skills/dangling": { link: "../gone" },
    },
  },
  "The skills folder is a link within the plugin": { skills: ["kit/a"], files: { skills: { link: "kit" } } },
  "The skills folder is a link out of the plugin": {
    skills: ["../../kit/a"],
    files: { skills: { link: "../../kit" } },
  },
  "The plugin's folder is a link": {
    entry: { source: "./linked" },
    files: { "../../linked": { link: "plugins/rail" } },
  },
  "The plugin's manifest is a link": {
    pluginAt: ["real.json"],
    files: { ".claude-plugin/plugin.json": { link: "../real.json" } },
  },
  "The marketplace is a link": {
    root: "",
    marketAt: ["real.json"],
    files: { ".claude-plugin/marketplace.json": { link: "../real.json" } },
  },
  "The plugin's skills is outside it": { skills: ["skills/a", "../kit/b"], plugin: { skills: ["./../kit"] } },
  ...Object.fromEntries(
    [
      "marketplace.json",
      ".plugin/marketplace.json",
      ".github/plugin/marketplace.json",
      ".agents/plugins/marketplace.json",
      ".agents/plugins/api_marketplace.json",
      ".codex-plugin/marketplace.json",
      ".cursor-plugin/marketplace.json",
    ].map((path) => [`The marketplace is ${path}`, { marketAt: [path] }]),
  ),
  ...Object.fromEntries(
    [
      "plugin.json",
      ".plugin/plugin.json",
      ".github/plugin/plugin.json",
      ".codex-plugin/plugin.json",
      ".cursor-plugin/plugin.json",
    ].map((path) => [
      `The plugin's manifest is ${path}`,
      { pluginAt: [path], skills: ["skills/a", "kit/b"], plugin: { skills: "./kit" } },
    ]),
  ),
  "A portable manifest": spread({
    pluginAt: ["plugin.json"],
    plugin: { $schema: "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", skills: "./kit" },
  }),
  ...Object.fromEntries(
    [0, 1, 2].map((skipped) => {
      const paths = [".plugin/", "", ".codex-plugin/", ".github/plugin/", ".claude-plugin/", ".cursor-plugin/"].slice(
        skipped === 2 ? 3 : skipped,
      );
      return [
        `Plugin manifests in ${paths.join(", ")}`,
        {
          pluginAt: [],
          skills: paths.map((path) => `for${path.replaceAll(/\W/g, "")}/a`),
          files: Object.fromEntries(
            paths.map((path) => [`${path}plugin.json`, { name: ID, skills: `./for${path.replaceAll(/\W/g, "")}` }]),
          ),
        },
      ];
    }),
  ),
  ...Object.fromEntries(
    [0, 1, 3].map((skipped) => {
      const paths = ["", ".plugin/", ".agents/plugins/", ".github/plugin/", ".claude-plugin/", ".cursor-plugin/"].slice(
        skipped,
      );
      const folders = paths.map((path) => `for${path.replaceAll(/\W/g, "")}`);
      const files = paths.flatMap((path, index): [string, object][] => [
        [
          `${path}marketplace.json`,
          { name: `of-${ID}`, owner: { name: "Rail fans" }, plugins: [{ name: ID, source: `./${folders[index]}` }] },
        ],
        [`${folders[index]}/.claude-plugin/plugin.json`, { name: ID }],
      ]);
      return [
        `Marketplaces in ${paths.join(", ")}`,
        {
          root: "",
          marketAt: [],
          pluginAt: [],
          skills: folders.map((folder) => `${folder}/skills/a`),
          files: Object.fromEntries(files),
        },
      ];
    }),
  ),
};
