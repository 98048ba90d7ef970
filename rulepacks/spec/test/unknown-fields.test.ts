import { check, memoryTree } from "@skillcheck/core";
import { filesOf } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import { spec } from "../src/index.js";

const findingsOf = (fields) => check(memoryTree(filesOf({ fields })), { packs: [spec] }).skills[0].findings;

test("unknown fields make one finding, and a misspelt one keeps its own", () => {
  expect(findingsOf("colour: blue\nallowed_tools: Read\nowner: harbour office").map(({ message }) => message)).toEqual([
    '"colour" and "owner" are not known fields.',
    '"allowed_tools" is not a known field.',
  ]);
});

test("that finding keeps the first field's fingerprint, and offers a later field's fix", () => {
  const [folded] = findingsOf("colour: blue\nversion: 1.2.0");
  expect(folded.fingerprint).toBe(findingsOf("colour: blue")[0].fingerprint);
  expect(folded.fix.title).toBe("Move version under metadata");
});

test("a field that another host needs makes the finding for all a suggestion", () => {
  expect(findingsOf("version: 2\nplatforms: [linux]")).toMatchObject([{ severity: "suggestion" }]);
});

describe("where the repository's own code reads some of them", () => {
  const repository = {
    "README.md": "",
    "scripts/catalogue.js": 'const fm = parse("SKILL.md");\nlist(fm.version, fm.coast);',
  };
  const foldedOf = (fields, rules = {}) => {
    const tree = memoryTree(filesOf({ path: "skills/tide-table/SKILL.md", fields, repository }));
    const { findings } = check(tree, { packs: [spec], rules }).skills[0];
    expect(findings).toHaveLength(1);
    return findings[0];
  };

  test("all of them make a suggestion, with no fix and the same fingerprint", () => {
    const folded = foldedOf("version: 2\ncoast: east");
    expect(folded.severity).toBe("suggestion");
    expect(folded.help).toContain('scripts/catalogue.js reads "version" and "coast". To keep them');
    expect(folded.fix).toBeUndefined();
    expect(folded.fingerprint).toBe(findingsOf("version: 2\ncoast: east")[0].fingerprint);
  });

  test("one that nothing reads keeps the warning, and only it is moved", () => {
    const folded = foldedOf("version: 2\nauthor: harbour office");
    expect(folded.severity).toBe("warning");
    expect(folded.help).toContain('reads "version"');
    expect(folded.fix.title).toBe("Move author under metadata");
  });

  test("a field of the repository's own format makes the finding for all a suggestion", () => {
    expect(foldedOf("colour: blue\ncoast: east").severity).toBe("suggestion");
  });

  test("a severity that the config sets holds", () => {
    expect(foldedOf("version: 2\ncoast: east", { "spec/unknown-field": "warning" }).severity).toBe("warning");
  });
});

describe("which programs read a field", () => {
  const severityWith = (fields, path, code) => {
    const repository = { "README.md": "", [path]: code };
    const tree = memoryTree(filesOf({ path: "skills/tide-table/SKILL.md", fields, repository }));
    return check(tree, { packs: [spec] }).skills[0].findings[0].severity;
  };
  const schema = (...keys) => `const SkillMeta = object({\n${keys.map((key) => `  ${key}: text(),\n`).join("")}});`;
  const checker = (code) => `// Checks the frontmatter of each SKILL.md.\n${code}`;

  test.each([
    ["coast: east\ndepth: 4", "packages/core/src/shape.ts", schema("description", "coast", "depth")],
    ["coast: east", "ci/lint.js", checker('for (const key of ["name", "description", "coast"]) need(key);')],
    ["tide_source: gauge", "src/app.ts", checker("use(row.tide_source);")],
    ["coast: east", "index.js", checker(String.raw`text.match(/\s*coast:\s*(.*)/);`)],
    ["metadata:\n  tags: [sea]", "scripts/index.js", checker(String.raw`text.match(/^\s*tags:\s*\[(.*)\]/m);`)],
  ])("%j is read by %s", (fields, path, code) => {
    expect(severityWith(fields, path, code)).toBe("suggestion");
  });

  test.each([
    ["coast: east\ndepth: 4", "src/shape.ts", schema("description", "coast")],
    ["coast: east\ndepth: 4", "src/port.ts", schema("description", "coast", "depth").replace("SkillMeta", "Port")],
    ["skills: charts\ncoast: east", "src/shape.ts", schema("description", "skills", "coast")],
    ["version: 2\nauthor: pilot", "src/shape.ts", schema("description", "version", "author")],
    ["version: 2", "ci/lint.js", checker('for (const key of ["name", "description", "version"]) need(plugin, key);')],
  ])("%j is not read by %s", (fields, path, code) => {
    expect(severityWith(fields, path, code)).toBe("warning");
  });
});
