import { join } from "node:path";
import { definePack, defineRule } from "@skillcheck/core";
import {
  SkillMd,
  validate,
  validateContent,
  validateDirectory,
  validateFile,
  validateSkillMd,
} from "@skillcheck/recommended";
import { filesOf, skillText } from "@skillcheck/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { project } from "./support/project.js";

const rulesOf = (findings) => findings.map(({ rule }) => rule);

describe("validating", () => {
  test("a file is checked with its folder", () => {
    const { root } = project(filesOf({ name: "tides", path: "tide-table/SKILL.md" }));
    const result = validateFile(join(root, "tide-table/SKILL.md"));
    expect(result.isValid).toBe(false);
    expect(rulesOf(result.errors)).toEqual(["spec/name-folder-mismatch"]);
    expect(result.rawMetadata.name).toBe("tides");
    expect(result.skillMd).toBeUndefined();
    expect(() => result.toSkillMd()).toThrow(/differs from the folder/);
  });

  test.each(["disable-model-invocation: maybe", "paths: {a: 1}", "allowed-tools: true", "arguments:\n  a: 1"])(
    "%j is invalid, unless the config says otherwise",
    (fields) => {
      expect(rulesOf(validateContent(skillText({ fields })).errors)).toEqual(["claude-code/field-type"]);
      expect(validateContent(skillText({ fields }), { rules: { "claude-code/field-type": "warning" } }).isValid).toBe(
        true,
      );
    },
  );

  test("a hint that reads as a list stays a warning, and so does a list of tools under spec alone", () => {
    expect(rulesOf(validateContent(skillText({ fields: "argument-hint: [port]" })).warnings)).toEqual([
      "claude-code/field-type",
    ]);
    const underSpec = (fields) => validateContent(skillText({ fields }), { packs: ["spec"] }).isValid;
    expect([underSpec("allowed-tools: [Read]"), underSpec("allowed-tools: true")]).toEqual([true, false]);
  });

  test("a file of another name is raw content", () => {
    const { root } = project({ "draft.md": skillText({ more: "See [ports](ports.md)." }) });
    expect(validateFile(join(root, "draft.md")).isValid).toBe(true);
  });

  test("a directory gives results by absolute path", () => {
    const { root } = project(filesOf({}, { name: "Moon" }));
    expect([...validateDirectory(root)].map(([path, { isValid }]) => [path, isValid])).toEqual([
      [join(root, "skills/Moon/SKILL.md"), false],
      [join(root, "skills/tide-table/SKILL.md"), true],
    ]);
  });

  test("a directory without skills is an error", () => {
    expect(() => validateDirectory(project({ "notes.txt": "" }).root)).toThrow(/No skills/);
  });

  test("validate picks by its input, and a missing path is not content", () => {
    const { root } = project(filesOf({}));
    expect(validate(root)).toBeInstanceOf(Map);
    expect(validate(join(root, "skills/tide-table/SKILL.md"))).toMatchObject({ isValid: true });
    expect(validate(skillText())).toMatchObject({ isValid: true });
    expect(validate(SkillMd.parse(skillText())).isValid).toBe(true);
    expect(() => validate(join(root, "gone/SKILL.md"))).toThrow(/gone.*no such file/);
  });

  test("a result gives metadata with defaults, the body and JSON", () => {
    const result = validateContent(skillText({ fields: "version: 1.10\ntags: [sea, moon]", body: "List them." }));
    expect(result.isValid).toBe(true);
    expect(result.metadata?.get("allowed-tools", [])).toEqual([]);
    expect(result.metadata?.get("toString")).toBeUndefined();
    expect(result.toSkillMd()).toMatchObject({ name: "tide-table", version: "1.10", tags: ["sea", "moon"] });
    expect(JSON.parse(JSON.stringify(result))).toMatchObject({
      valid: true,
      errors: [],
      metadata: { tags: ["sea", "moon"] },
      body: "List them.\n",
    });
  });

  test("packs and rules can be given", () => {
    const always = defineRule({
      name: "always",
      severity: "error",
      summary: "Never holds.",
      messages: { no: () => "No." },
      check: ({ skill, report }) => report("no", skill.at),
    });
    const packs = [definePack({ name: "own", rules: [always] })];
    expect(rulesOf(validateContent(skillText(), { packs }).errors)).toEqual(["own/always"]);
    expect(
      validateContent(skillText({ name: "claude" }), { rules: { "spec/name-reserved-word": "off" } }).isValid,
    ).toBe(true);
  });
});

describe("SkillMd", () => {
  const text = skillText({
    description: ">\n  Prints\n  tides.",
    fields: "# ours\nlicense:   MIT # for now\nversion: 1.10",
  });

  test("keeps a text to the byte", () => {
    const saved = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    expect(validateContent(saved).toSkillMd().toString()).toBe(saved);
  });

  test("a change touches nothing else", () => {
    const crlf = (lines) => lines.replaceAll("\n", "\r\n");
    const changed = SkillMd.parse(crlf(text)).with({
      description: "Use when: asked.",
      fields: { license: "ISC", version: undefined, effort: "low" },
    });
    expect(changed.toString()).toBe(
      crlf(skillText({ description: '"Use when: asked."', fields: "# ours\nlicense: ISC # for now\neffort: low" })),
    );
  });

  test("refuses a change that would reach another field", () => {
    const aliased = SkillMd.parse(skillText({ fields: "license: &open MIT\nmetadata:\n  data: *open" }));
    expect(() => aliased.with({ fields: { license: "ISC" } })).toThrow(/cannot be changed/);
  });

  test("whatever is created comes back from its text", () => {
    const anyText = fc.string({
      unit: fc.oneof(
        fc.constantFrom("\n", "---", ": ", " #", '"', "\\", "\t", "007"),
        fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }),
      ),
    });
    fc.assert(
      fc.property(anyText, anyText, fc.array(anyText), (description, body, tags) => {
        const created = SkillMd.create({ name: "tides", description, body, fields: { tags } });
        const again = validateSkillMd(created);
        expect(again.rawMetadata).toEqual({ name: "tides", description, tags });
        expect(again.body).toBe(body);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
