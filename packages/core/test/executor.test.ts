import { expect, test } from "vitest";
import {
  checkSkill,
  definePack,
  defineRule,
  discover,
  memoryTree,
  remarkParser,
  resolveConfig,
  run,
  runWith,
  Skill,
} from "../src/index.js";

function setUp() {
  const [seen, progress] = [[], []];
  const rule = defineRule({
    name: "seen",
    severity: "warning",
    summary: "Reports every skill.",
    messages: { seen: () => "Seen." },
    check({ skill, report }) {
      seen.push(skill.name);
      report("seen", skill.at);
    },
  });
  const files = ["a", "b", "c"].map((name) => [`${name}/SKILL.md`, `---\nname: ${name}\n---\n`]);
  const config = resolveConfig({ packs: [definePack({ name: "own", rules: [rule] })] });
  const options = { parser: remarkParser, onProgress: (done, total) => progress.push(`${done}/${total}`) };
  return { seen, progress, config, options, args: [discover(memoryTree(Object.fromEntries(files))), config, options] };
}

test("a synchronous executor gives run's result at once, in whatever order it checks", () => {
  const { args, seen } = setUp();
  const result = runWith(({ sources, check }) => sources.toReversed().forEach((source) => check(source)), ...args);
  expect(seen).toEqual(["c", "b", "a"]);
  expect(result).toEqual(run(...setUp().args));
});

test("an outcome from elsewhere is used, and the run checks only what the executor left out", async () => {
  const { args, seen, progress } = setUp();
  const elsewhere = setUp();
  const result = await runWith(
    async ({ sources: [, second], accept }) => {
      await Promise.resolve();
      accept(second, structuredClone(checkSkill(new Skill(second, remarkParser), elsewhere.config, {})));
    },
    ...args,
  );
  expect(seen).toEqual(["a", "c"]);
  expect(progress).toEqual(["1/3", "2/3", "3/3"]);
  expect(result).toEqual(run(...setUp().args));
});
