import type { Severity } from "./rule.js";

/** `on` keeps the severities that the rule itself gives. */
export type Level = Severity | "on" | "off";
export type RuleSetting<Values = Readonly<Record<string, unknown>>> = Level | readonly [Level, Partial<Values>?];
export type RuleSettings = Readonly<Record<string, RuleSetting | undefined>>;
