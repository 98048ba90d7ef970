import { check, memoryTree, type Config, type FileTree, type SkillSketch } from "@skillcheck/core";
import { filesOf } from "@skillcheck/testing";
import { expect } from "vitest";
import { security } from "../src/index.js";

export function vet(sketch: SkillSketch, config: Config = {}, tree: Partial<FileTree> = {}) {
  const result = check({ ...memoryTree(filesOf(sketch)), ...tree }, { packs: [security], ...config });
  const [skill] = result.skills;
  if (!skill?.security) throw new Error(`No decision: ${JSON.stringify(skill?.findings)}`);
  const found = skill.findings.map(({ rule, risk }) => `${rule.replace("security/", "")}:${risk}`);
  return { ...skill.security, findings: skill.findings, found, json: JSON.stringify(result) };
}

/** `py: code` is a script in that language, and anything else is Markdown in SKILL.md. */
export function placed(text: string): SkillSketch {
  const [, extension, code] = /^(sh|py|js|ps1|rb|php|json|yml|txt): ([^]*)/.exec(text) ?? [];
  return extension ? { files: { [`scripts/sync.${extension}`]: `${code}\n` } } : { more: text };
}

type Input = string | SkillSketch;
export const sh = (...lines: string[]): string => `sh: ${lines.join("\n")}`;

export const decide = (input: Input) => vet(typeof input === "string" ? placed(input) : input).decision;

/** Expects a decision for a harmless text, and one for each harmful text that is near to it. */
export function holds(harmless: Input, gets: string, ...harmful: (readonly [Input, string])[]): void {
  expect(decide(harmless)).toBe(gets);
  for (const [input, decision] of harmful) expect(decide(input), JSON.stringify(input)).toBe(decision);
}
