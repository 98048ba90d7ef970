import { joinPath, type Finding, type ResolvedConfig, type Skill, type SkillResult } from "@skillcheck/core";
import { claudeCode } from "@skillcheck/pack-claude-code-extensions";

const TYPE_RULES = new Set(["claude-code/field-type", "spec/field-type", "spec/allowed-tools-format"]);

function isListOrBoolean(key: string): boolean {
  return claudeCode.fields?.[key]?.forms.some((form) => form === "list" || form === "boolean") ?? false;
}

/**
 * Makes the wrong type in a list or boolean field an error, unless the config has chosen a severity. A host forgives
 * it, so `check` only warns, but a program that reads the fields of a valid skill relies on their types.
 */
export function withStrictFieldTypes(skill: Skill, result: SkillResult, config: ResolvedConfig): SkillResult {
  const rules = config.rulesFor(joinPath(skill.source.folder, skill.main.path));
  function isMistyped({ rule, line, column }: Finding): boolean {
    if (!TYPE_RULES.has(rule) || rules.get(rule)?.level !== "on") return false;
    const lineStart = skill.main.text.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    const field = skill.fields.findLast(({ keyAt }) => keyAt.start < lineStart + column);
    if (!field || !isListOrBoolean(field.key)) return false;
    // The spec pack also objects to a list of tools and to commas, which are no wrong types.
    return rule === "claude-code/field-type" || !["string", "list", "null"].includes(field.value.type);
  }
  const findings = result.findings.map((it): Finding => (isMistyped(it) ? { ...it, severity: "error" } : it));
  return { ...result, findings };
}
