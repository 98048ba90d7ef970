import { execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { OWN_ENV, project, ROOT } from "./support/project.js";

const TIMEOUT = 600_000;
const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const shell = (command, cwd) => execSync(command, { cwd, env: OWN_ENV, encoding: "utf8", stdio: "pipe" });
const install = (what, cwd) => shell(`npm install --prefer-offline --no-audit --no-fund ${what}`, cwd);

const USER = {
  ...filesOf({ name: "claude-tides" }),
  "package.json": '{ "type": "module" }',
  "skillcheck.config.ts": `import { defineConfig, definePack, defineRule } from "skillcheck";
import { scriptsOf } from "skillcheck/analysis";
const always = defineRule({ name: "always", severity: "warning", summary: "Never holds.", messages: { no: () => "No." }, check: ({ skill, report }) => report("no", scriptsOf(skill)[0]?.file ?? skill.at) });
export default defineConfig({ packs: ["spec", definePack({ name: "own", rules: [always] })], rules: { "spec/name-reserved-word": "warning" } });`,
  "library.js":
    'import { scriptsOf } from "skillcheck/analysis"; import * as internal from "skillcheck/internal"; import { Skill, validateFile } from "skillcheck"; if (internal.Skill === Skill && scriptsOf) console.log(validateFile("skills/claude-tides/SKILL.md").errors[0].rule);',
};

function expectWorking(root) {
  expect(shell("npm exec --no -- skillcheck", root)).toMatch(
    /own\/always.*spec\/name-reserved-word.*Checked 1 skill: 2 warnings/s,
  );
  expect(shell("node library.js", root).trim()).toBe("spec/name-reserved-word");
}

/** Starts a pack with the installed command, and follows the steps that it prints. */
function expectNewPackToPass(root, source) {
  const steps = shell(`npm exec --no -- skillcheck init --pack harbour --source "${source}"`, root);
  expect(steps).toContain("cd harbour-pack && npm install && npm test");
  const folder = join(root, "harbour-pack");
  install("", folder);
  expect(shell("npm test", folder)).toMatch(/pass 2\b.*fail 0\b/s);
  return folder;
}

test("installed from a tarball, it runs a custom pack and its types catch mistakes", { timeout: TIMEOUT }, () => {
  const { root } = project({ ...USER, "mistakes.ts": readFileSync(join(ROOT, "test/types/mistakes.ts")) });
  const tarball = `./${shell(`npm pack --silent --pack-destination "${root}"`, ROOT).trim()}`;
  install(tarball, root);
  expectWorking(root);
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  expect(
    shell(`"${tsc}" --noEmit --strict --module nodenext --target es2023 mistakes.ts skillcheck.config.ts`, root),
  ).toBe("");

  const pack = expectNewPackToPass(root, tarball);
  writeFileSync(
    join(pack, "src/tester.ts"),
    `import { testPack } from "skillcheck/testing";
import { harbourPack } from "./index.js";
testPack(harbourPack, { test: () => {} });
// @ts-expect-error: a pack is needed
testPack("harbour", { test: () => {} });`,
  );
  expect(shell(`"${tsc}"`, pack)).toBe("");
});

test("installed from a git URL, it runs a custom pack from the sources", { timeout: TIMEOUT }, () => {
  const repository = project().root;
  const files = shell("git ls-files -z --cached --others --exclude-standard", ROOT).split("\0");
  for (const file of files.filter((path) => path !== "" && existsSync(join(ROOT, path))))
    cpSync(join(ROOT, file), join(repository, file));
  shell(
    "git init -q && git add -A && git -c user.name=test -c user.email=test@skillcheck.invalid -c commit.gpgsign=false commit -qm copy",
    repository,
  );

  const { root } = project(USER);
  const url = `git+${pathToFileURL(repository).href}`;
  install(`"${url}"`, root);
  expect(existsSync(join(root, "node_modules/skillcheck/dist"))).toBe(false);
  expectWorking(root);
  expectNewPackToPass(root, url);
});

test("core and the spec pack, installed alone, check a skill from a script", { timeout: TIMEOUT }, () => {
  const { root } = project({
    "package.json": '{ "type": "module" }',
    "alone.js": `import { check, defineConfig, definePack, defineRule, memoryTree } from "@skillcheck/core";
import { spec } from "@skillcheck/pack-spec";
const always = defineRule({ name: "always", severity: "warning", summary: "Never holds.", messages: { no: () => "No." }, check: ({ skill, report }) => report("no", skill.at) });
const config = defineConfig({ packs: [spec, definePack({ name: "own", rules: [always] })] });
const result = check(memoryTree(${JSON.stringify(filesOf({ more: "See [ports](ports.md)." }))}), config);
console.log(result.skills[0].findings.map(({ rule }) => rule).join());`,
  });
  const tarballs = ["packages/core", "rulepacks/spec"].map(
    (folder) =>
      JSON.parse(shell(`npx --yes ${packageManager} pack --json --pack-destination "${root}"`, join(ROOT, folder)))
        .filename,
  );
  install(tarballs.map((tarball) => `"${tarball}"`).join(" "), root);
  expect(shell("node alone.js", root).trim()).toBe("own/always,spec/reference-missing");
});
