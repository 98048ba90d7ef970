import type { Severity } from "./rule.js";

/** `on` enables a rule with its own severities. */
export type Level = Severity | "on" | "off";
export type RuleSetting<Values = Readonly<Record<string, unknown>>> = Level | readonly [Level, Partial<Values>?];
export type RuleSettings = Readonly<Record<string, RuleSetting | undefined>>;
