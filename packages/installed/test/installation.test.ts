import { memoryTree } from "@skillcheck/core";
import { describe, expect, test } from "vitest";
import { installationOf, listOf } from "../src/index.js";

const HOSTS = ["claude-code", "codex", "gemini-cli", "copilot-cli", "opencode"];
const skill = (path, description = "Lists trains.", fields = "") => ({
  [`${path}/SKILL.md`]: `---\nname: ${path.split("/").at(-1)}\ndescription: ${description}\n${fields}---\n\nList them.\n`,
});
const json = JSON.stringify;

function list(files, env = {}, hosts = HOSTS) {
  const tree = memoryTree({ "project/.git/HEAD": "", ...files });
  const result = listOf(installationOf({ tree, cwd: "/project", home: "/home", env }), hosts);
  return { ...result, at: (path) => result.skills.find((each) => each.path === path) };
}

test("a link is one more way to the same copy", () => {
  const { skills } = list({
    ...skill("home/.agents/skills/trains"),
    "home/.claude/skills/trains": { link: "../../.agents/skills/trains" },
  });
  expect(skills).toMatchObject([
    { path: "home/.agents/skills/trains", links: ["home/.claude/skills/trains"], listedBy: HOSTS },
  ]);
  expect(skills[0].hosts.opencode.rivals).toBeUndefined();
});

test("a folder of links to another copy's files is that copy, which Codex does not reach through it", () => {
  const { skills } = list({
    ...skill("home/.claude/skills/trains"),
    "home/.agents/skills/trains/SKILL.md": { link: "../../../.claude/skills/trains/SKILL.md" },
  });
  expect(skills).toMatchObject([
    { path: "home/.claude/skills/trains", hosts: { codex: { status: "dropped" }, "gemini-cli": { status: "listed" } } },
  ]);
});

test("a copy that a host drops shadows nothing there", () => {
  const { at } = list({
    ...skill("project/.agents/skills/trains", "Lists trains.", "user-invocable: sometimes\n"),
    ...skill("home/.agents/skills/trains"),
  });
  expect(at("project/.agents/skills/trains").hosts["copilot-cli"]).toMatchObject({
    status: "dropped",
    reason: expect.stringContaining("user-invocable"),
  });
  expect(at("home/.agents/skills/trains").hosts).toMatchObject({
    "copilot-cli": { status: "listed" },
    "gemini-cli": { status: "shadowed", shadowedBy: "project/.agents/skills/trains" },
    opencode: { status: "shadowed", isRace: true },
  });
});

test("links that lead in a circle or nowhere end the search", () => {
  const { skills } = list({
    "home/.claude/commands/loop": { link: "." },
    "home/.claude/commands/go.md": "Go.\n",
    "home/.claude/skills/loop": { link: "." },
    "home/.claude/skills/gone": { link: "nowhere" },
  });
  expect(skills.filter(({ listedBy }) => listedBy.length > 0).map(({ name }) => name)).toEqual(["go"]);
  expect(skills.find(({ name }) => name === "gone").hosts["claude-code"].status).toBe("dropped");
});

test("a folder of commands that cannot be read is named", () => {
  const files = memoryTree({ "home/.claude/commands/go.md": "Go.\n" });
  const deny = () => {
    throw new Error("permission denied");
  };
  const tree = { ...files, list: (folder) => (folder.endsWith("/commands") ? deny() : files.list(folder)) };
  expect(installationOf({ tree, cwd: "/home", home: "/home", env: {} }).unread).toEqual([
    { path: "home/.claude/commands", cause: "permission denied" },
  ]);
});

test("Cursor's folders are shown only for Cursor", () => {
  const files = skill("home/.cursor/skills/trains");
  expect(list(files).skills).toEqual([]);
  expect(list(files, {}, ["cursor"]).skills).toMatchObject([{ listedBy: ["cursor"] }]);
});

describe("origins", () => {
  test("a marketplace on the disk is read in place, and a plugin that is off or gone is named", () => {
    const enabledPlugins = { "sea@rail": true, "gone@rail": true, "off@rail": false };
    const { skills, idlePlugins } = list({
      "market/.claude-plugin/marketplace.json": json({ plugins: [{ name: "sea", source: "./sea" }] }),
      "market/sea/.claude-plugin/plugin.json": json({ name: "sea", version: "2.0.0", defaultEnabled: false }),
      ...skill("market/sea/skills/trains"),
      ...skill("cache/skills/trains"),
      "home/.claude/settings.json": json({ enabledPlugins }),
      "home/.claude/plugins/known_marketplaces.json": json({
        rail: { source: { source: "directory" }, installLocation: "/market" },
      }),
      "home/.claude/plugins/installed_plugins.json": json({
        plugins: { "sea@rail": [{ installPath: "/cache", version: "1.0.0" }], "off@rail": { installPath: "/cache" } },
      }),
    });
    expect(skills).toMatchObject([
      {
        path: "market/sea/skills/trains",
        origin: { kind: "plugin", name: "sea@rail", version: "2.0.0" },
        hosts: { "claude-code": { name: "sea:trains" } },
      },
    ]);
    expect(idlePlugins).toEqual([
      { host: "claude-code", name: "gone@rail", reason: "its files are not there" },
      { host: "claude-code", name: "off@rail", reason: "it is switched off" },
    ]);
  });

  test.each([
    ["home/.agents/.skill-lock.json", {}],
    ["state/skills/.skill-lock.json", { XDG_STATE_HOME: "/state" }],
  ])("the installer's lock at %s names the source of its own copies alone", (lock, env) => {
    const { skills } = list(
      {
        [lock]: json({ skills: { trains: { source: "https://me:hunter2@example.com/rail", ref: "v2" } } }),
        "project/skills-lock.json": json({ skills: { buses: { source: "acme/roads" } } }),
        ...skill("home/.agents/skills/trains"),
        ...skill("home/.agents/skills/buses"),
        ...skill("home/.claude/skills/trains", "Written by the user."),
        ...skill("project/.agents/skills/buses"),
      },
      env,
    );
    expect(skills.flatMap(({ path, origin }) => (origin ? [[path, origin.name, origin.version]] : []))).toEqual([
      ["project/.agents/skills/buses", "acme/roads", undefined],
      ["home/.agents/skills/trains", "https://example.com/rail", "v2"],
    ]);
  });
});

describe("settings", () => {
  const OFF = json({ skillOverrides: { trains: "off" } });

  test.each([
    ["home/.claude/settings.json", '{\n"env": {"KEY": "hunter2"\n', "invalid JSON on line 2"],
    ["home/.claude/settings.json", Buffer.from(OFF, "utf16le"), "it is not UTF-8"],
    ["home/.claude/settings.json", "7", "it holds no object"],
    ["home/.claude/settings.json", "[]", "it holds no object"],
    ["home/.claude/settings.json", '{"enabledPlugins": ["sea@rail"]}', expect.stringContaining("enabledPlugins")],
    ["home/.claude/settings.json", '{"skillOverrides": ["trains"]}', expect.stringContaining("skillOverrides")],
    ["home/.claude/settings.json", { link: "nowhere" }, expect.any(String)],
    ["home/.codex/config.toml", 'model = "a"\nkey = hunter2\n', "invalid TOML on line 2"],
    ["home/.gemini/settings.json", '{"skills": {"disabled": "hunter2"}}', expect.stringContaining("skills.disabled")],
  ])("%s is named if it cannot be read, and the rest is listed", (path, content, cause) => {
    const { skills, unread } = list({ [path]: content, ...skill("home/.claude/skills/trains") });
    expect(unread).toEqual([{ path, cause }]);
    expect(json(unread)).not.toContain("hunter2");
    expect(skills[0].listedBy).toContain("claude-code");
  });

  test("a byte order mark, CRLF and a comment change nothing", () => {
    const { skills, unread } = list({
      "home/.claude/settings.json": `\uFEFF${OFF}\r\n`,
      "home/.codex/config.toml": '\uFEFF[[skills.config]]\r\nname = "trains"\r\nenabled = false\r\n',
      "home/.copilot/settings.json": '// Mine\r\n{"disabledSkills": ["trains"]}',
      ...skill("home/.claude/skills/trains"),
      ...skill("home/.agents/skills/trains"),
    });
    expect(unread).toEqual([]);
    expect(skills.map(({ listedBy }) => listedBy)).toEqual([["gemini-cli", "opencode"], []]);
  });

  test("a skill that OpenCode may not use costs it nothing", () => {
    const { skills } = list({
      "project/opencode.json": json({ permission: { skill: { "t*s": "deny", trams: "allow" } } }),
      ...skill("project/.opencode/skills/trains"),
      ...skill("project/.opencode/skills/trams"),
    });
    expect(skills.map(({ hosts }) => hosts.opencode.characters > 0)).toEqual([false, true]);
  });

  test("a variable sets Claude Code's budget, and a skill that does not fit is cut", () => {
    const { hosts, skills } = list(
      { ...skill("home/.claude/skills/a", "Trains. ".repeat(50)), ...skill("home/.claude/skills/b") },
      { SLASH_COMMAND_TOOL_CHAR_BUDGET: "6500" },
    );
    expect(hosts[0].budgets).toMatchObject([{ characters: 6500, cut: ["home/.claude/skills/a"] }]);
    expect(skills.map((each) => each.hosts["claude-code"].cut)).toEqual(["description", undefined]);
  });
});
