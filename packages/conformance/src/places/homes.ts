import type { MemoryFiles } from "@skillcheck/core";
import { CLAUDE, CODEX, COPILOT, GEMINI, SKILLS } from "../hosts.js";
import { all, json, repository, ROOT, skill, skills, type Home } from "./home.js";

const HOST_FOLDERS = [".agents", ".claude", ".codex", ".copilot", ".gemini", ".github", ".opencode"];
const placesIn = (...bases: string[]): string[] =>
  bases.flatMap((base) => HOST_FOLDERS.map((folder) => `${base}/${folder}/skills`));
const oneInEach = (places: readonly string[]): MemoryFiles =>
  skills(...places.map((place, index) => `${place}/only-${index}`));
/** Names that neighbouring places share, and names that the first shares with each other, whose winners show a host's order. */
const ladder = (places: readonly string[]): MemoryFiles =>
  skills(
    ...places.flatMap((own, index) => [
      ...places.slice(index, index + 9).map((place) => `${place}/from-${index}`),
      ...(index > 0 ? [`${own}/pair-${index}`, `${places[0]}/pair-${index}`] : []),
    ]),
  );
const inBoth = (files: (folder: string) => MemoryFiles): MemoryFiles => all(...[".claude", ".agents"].map(files));
const plugin = (folder: string, name: string, version: string, ...parts: string[]): MemoryFiles =>
  all(json(`${folder}/.claude-plugin/plugin.json`, { name, version }), skills(...parts.map((it) => `${folder}/${it}`)));
const marketplace = (folder: string, plugins: readonly object[]): MemoryFiles =>
  json(`${folder}/.claude-plugin/marketplace.json`, { name: "rail", owner: { name: "Rail" }, plugins });
const extension = (folder: string, name: string, ...names: string[]): MemoryFiles =>
  all(
    json(`${folder}/gemini-extension.json`, { name, version: "2.0.0" }),
    skills(...names.map((each) => `${folder}/skills/${each}`)),
  );
const many = (folder: string, count: number, more = ""): MemoryFiles =>
  all(...Array.from({ length: count }, (_, at) => skill(`${folder}/s${100 + at}`, { more: at % 7 ? more : "" })));

const [CLAUDE_CACHE, CODEX_CACHE] = ["home/.claude/plugins/cache/rail", "home/.codex/plugins/cache/rail"];
const cached = (name: string, more: object = {}): object[] => [
  { scope: "user", version: "1.0.0", installPath: `${ROOT}/${CLAUDE_CACHE}/${name}/1.0.0`, ...more },
];

export const HOMES: Readonly<Record<string, Home>> = {
  "Every folder, from below a repository's root": {
    cwd: "top/project/a",
    files: all(
      repository("top/project"),
      oneInEach([...placesIn("home", "top", "top/project", "top/project/a"), "home/.config/opencode/skill"]),
    ),
  },
  "One name in several folders": {
    cwd: "project/a",
    files: all(repository(), ladder(placesIn("home", "project", "project/a"))),
  },
  "No repository, inside the home": {
    cwd: "home/code/a",
    files: all(
      oneInEach([...placesIn("home", "home/code", "home/code/a"), ".claude/skills", ".agents/skills"]),
      skills("home/.claude/commands/own.md"),
    ),
  },
  "Folders that variables move": {
    env: {
      CLAUDE_CONFIG_DIR: `${ROOT}/claude`,
      CODEX_HOME: `${ROOT}/codex`,
      COPILOT_HOME: `${ROOT}/copilot`,
      GEMINI_CLI_HOME: `${ROOT}/gemini`,
      XDG_CONFIG_HOME: `${ROOT}/xdg`,
      OPENCODE_CONFIG_DIR: `${ROOT}/opencode`,
      OPENCODE_DISABLE_CLAUDE_CODE: "1",
    },
    files: all(
      repository(),
      oneInEach([
        ...placesIn("home", "gemini"),
        ...["claude", "codex", "copilot", "opencode", "xdg/opencode", "home/.config/opencode"].map(
          (it) => `${it}/skills`,
        ),
      ]),
      skills("claude/commands/moved.md", "claude/skills/group/deep", "codex/skills/group/deep", "claude/skills/off"),
      json("claude/settings.json", { skillOverrides: { off: "off" } }),
    ),
  },
  "Names, links and commands": {
    hosts: ["claude-code", "codex", "gemini-cli", "copilot-cli"],
    files: all(
      repository(),
      skills("kept/linked", "home/.claude/commands/both.md", "project/.claude/commands/both.md"),
      skills("home/.claude/commands/taken.md", "project/.claude/skills/taken", "project/.claude/commands/sub/deep.md"),
      inBoth((folder) =>
        all(
          skill(`home/${folder}/skills/folder`, { name: "first" }),
          skill(`project/${folder}/skills/folder`, { name: "second" }),
          skill(`home/${folder}/skills/one`, { name: "name" }),
          skill(`project/${folder}/skills/two`, { name: "name" }),
          skills(`home/${folder}/skills/Case`, `project/${folder}/skills/case`, `home/${folder}/skills/broken`),
          skill(`project/${folder}/skills/broken`, {
            fields: folder === ".agents" ? "metadata: [\nuser-invocable: 7\n" : "",
          }),
          { [`home/${folder}/skills/linked`]: { link: "../../../kept/linked" } },
          { [`project/${folder}/skills/alias`]: { link: "../../../kept/linked" } },
        ),
      ),
      skill("home/.claude/skills/claude-api"),
      plugin("home/.claude/skills/bundle", "bundle", "1.0.0", "skills/inner"),
    ),
  },
  "What counts as a command": {
    hosts: ["claude-code", "copilot-cli"],
    files: all(
      repository(),
      skills(
        ...["skill", "skill/beside.md", "skill/sub/below.md", "group/skill-2"].map(
          (it) => `project/.claude/commands/${it}`,
        ),
      ),
      { "project/.claude/commands/bare.md": "Lists trains for project/.claude/commands/bare.md.\n" },
    ),
  },
  "Settings that switch skills off or add folders": {
    cwd: "project/a",
    env: { OPENCODE_DISABLE_EXTERNAL_SKILLS: "1" },
    files: all(
      repository(),
      skills(...["off", "brief", "again", "root", "local"].map((name) => `home/.claude/skills/${name}`)),
      skills(...["path", "name", "folder", "cop", "gem", "here"].map((name) => `home/.agents/skills/${name}`)),
      skills("added/extra", "added/path", "project/a/.agents/skills/cop", "project/.opencode/skills/own"),
      json("home/.claude/settings.json", { skillOverrides: { off: "off", brief: "name-only", again: "off" } }),
      json("project/a/.claude/settings.json", { skillOverrides: { again: "on" } }),
      json("project/.claude/settings.json", { skillOverrides: { root: "off" } }),
      json("project/.claude/settings.local.json", { skillOverrides: { local: "off" } }),
      {
        "home/.codex/config.toml": [`path = "${ROOT}/home/.agents/skills/path/SKILL.md"`, 'name = "name"']
          .concat(`path = "${ROOT}/home/.agents/skills/folder"`)
          .map((rule) => `[[skills.config]]\n${rule}\nenabled = false\n`)
          .join(""),
      },
      json("home/.copilot/settings.json", { disabledSkills: ["cop"], skillDirectories: [`${ROOT}/added`] }),
      json("home/.gemini/settings.json", { skills: { disabled: ["GEM"] } }),
      json("project/a/.gemini/settings.json", { skills: { disabled: ["here"] } }),
      json("project/opencode.json", { skills: { paths: [`${ROOT}/added`] } }),
    ),
  },
  "Plugins in a cache, beside old versions": {
    cwd: "home/project",
    hosts: ["claude-code", "codex", "gemini-cli", "copilot-cli"],
    files: all(
      repository("home/project"),
      marketplace("home/.claude/plugins/marketplaces/rail", [
        ...["sea", "off", "far"].map((name) => ({ name, source: `./${name}` })),
        { name: "part", source: "./", strict: false, skills: ["./skills/claude-api"] },
      ]),
      json("home/.claude/plugins/known_marketplaces.json", {
        rail: {
          source: { source: "git", url: "https://example.invalid/rail.git" },
          installLocation: `${ROOT}/home/.claude/plugins/marketplaces/rail`,
          lastUpdated: "2026-01-01T00:00:00.000Z",
        },
      }),
      json("home/.claude/plugins/installed_plugins.json", {
        version: 2,
        plugins: {
          ...Object.fromEntries(["sea", "off", "part"].map((name) => [`${name}@rail`, cached(name)])),
          "far@rail": cached("far", { scope: "project", projectPath: `${ROOT}/elsewhere` }),
        },
      }),
      json("home/.claude/settings.json", { enabledPlugins: { "sea@rail": true, "off@rail": true, "part@rail": true } }),
      json("home/project/.claude/settings.json", { enabledPlugins: { "off@rail": false } }),
      ...["sea/0.9.0", "sea/1.0.0", "off/1.0.0", "far/1.0.0"].map((path) =>
        plugin(`${CLAUDE_CACHE}/${path}`, path.slice(0, 3), path.slice(4), "skills/a", "commands/b.md"),
      ),
      skills(`${CLAUDE_CACHE}/part/1.0.0/skills/claude-api`, `${CLAUDE_CACHE}/part/1.0.0/skills/unnamed`),
      ...["sea/1.9.0", "sea/1.10.0", "off/1.0.0", "dev/2.0.0", "dev/local", "own/1.0.0"].map((path) =>
        plugin(`${CODEX_CACHE}/${path}`, path.slice(0, 3), "1.0.0", "skills/a"),
      ),
      {
        "home/.codex/config.toml": `[plugins."sea@rail"]\n[plugins."dev@rail"]\n[plugins."off@rail"]\nenabled = false\n`,
        "home/project/.codex/config.toml": '[plugins."own@rail"]\nenabled = true\n',
      },
      ...["sea", "bay", "off"].map((name) =>
        plugin(`home/.copilot/installed-plugins/rail/${name}`, name, "1.0.0", "skills/a", `skills/${name}`),
      ),
      json("home/.copilot/config.json", {
        installedPlugins: ["sea", "bay", "off"].map((name) => ({
          name,
          marketplace: "rail",
          version: "1.0.0",
          installed_at: "2026-01-01T00:00:00Z",
          cache_path: `${ROOT}/home/.copilot/installed-plugins/rail/${name}`,
          enabled: name !== "off",
        })),
      }),
      json("home/.copilot/settings.json", { skillDirectories: [`${ROOT}/added`] }),
      skills("added/bay"),
      ...["one", "two", "off"].map((name) => extension(`home/.gemini/extensions/${name}`, name, "shared", name)),
      json("home/.gemini/extensions/extension-enablement.json", { off: { overrides: [`!${ROOT}/home/*`] } }),
    ),
  },
  "Plugins that the hosts installed": {
    cwd: "home/project",
    files: all(
      repository("home/project"),
      marketplace("market", [
        ...["sea", "off", "own"].map((name) => ({ name, source: `./${name}` })),
        { name: "part", source: "./", strict: false, description: "A part", skills: ["./skills/claude-api"] },
      ]),
      plugin("market/sea", "sea", "1.0.0", "skills/a", "skills/mine", "commands/b.md", "commands/sub/c.md"),
      ...["off", "own"].map((name) => plugin(`market/${name}`, name, "1.0.0", "skills/a", `skills/${name}`)),
      skills("market/skills/claude-api", "market/skills/unnamed", "source/skills/mine", "source/skills/theirs"),
      ...["copied", "linked", "idle"].map((name) => extension(name, name, "mine", name)),
    ),
    steps: [
      ...[CLAUDE, CODEX, COPILOT].flatMap((host) => [
        [host, "plugin", "marketplace", "add", `${ROOT}/market`],
        ...["sea", "off", "part"].map((name) => [host, "plugin", host === CODEX ? "add" : "install", `${name}@rail`]),
        [host, "plugin", host === CODEX ? "remove" : "disable", "off@rail"],
      ]),
      [CLAUDE, "plugin", "install", "own@rail", "--scope", "project"],
      [COPILOT, "plugin", "install", `${ROOT}/market/own`],
      ...["copied", "idle"].map((name) => [GEMINI, "extensions", "install", `${ROOT}/${name}`, "--consent"]),
      [GEMINI, "extensions", "link", `${ROOT}/linked`, "--consent"],
      [GEMINI, "extensions", "disable", "idle"],
      [SKILLS, "add", `${ROOT}/source`, "--global", "--yes", "--skill", "mine", "--agent", "claude-code", "codex"],
      [SKILLS, "add", `${ROOT}/source`, "--yes", "--skill", "theirs", "--agent", "claude-code", "codex"],
    ],
  },
  "Over the default budget": {
    asksOfBudget: true,
    hosts: ["claude-code"],
    files: all(repository(), many("home/.claude/skills", 70, " And buses.".repeat(50))),
  },
  "Over a budget from the settings": {
    asksOfBudget: true,
    hosts: ["claude-code", "codex"],
    files: all(
      repository(),
      inBoth((folder) => many(`home/${folder}/skills`, 30, " And buses.".repeat(20))),
      skill("project/.claude/skills/z"),
      skill("home/.claude/skills/by-hand", { fields: "disable-model-invocation: true\n" }),
      skill("home/.agents/skills/by-hand"),
      { "home/.agents/skills/by-hand/agents/openai.yaml": "policy:\n  allow_implicit_invocation: false\n" },
      json("home/.claude/settings.json", { skillListingBudgetFraction: 0.003 }),
      { "home/.codex/config.toml": "[skills]\nmax_context_tokens = 200\n[skills.bundled]\nenabled = false\n" },
    ),
  },
  "Over a share of the context": {
    asksOfBudget: true,
    hosts: ["claude-code", "codex"],
    files: all(
      repository(),
      inBoth((folder) => many(`home/${folder}/skills`, 40, " And buses.".repeat(20))),
      json("home/.claude/settings.json", { model: "claude-sonnet-4-5" }),
      { "home/.codex/config.toml": "model_context_window = 10000\n[skills.bundled]\nenabled = false\n" },
    ),
  },
};
