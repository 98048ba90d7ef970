import * as v from "valibot";
import { SkillcheckError } from "../errors.js";
import type { Option } from "../rules/option.js";
import { unknownName } from "./config-shape.js";

/** Checks what the user set against its declaration. `label` names it in the error. */
export function optionValue<T>(label: string, declared: Option<T>, given: unknown): T {
  const parsed = v.safeParse(declared.schema, given, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  if (issue.type === "strict_object" && issue.expected === "never") {
    throw unknownName(`key in ${label}:`, path ?? "", keysOf(declared.schema));
  }
  if (issue.type === "picklist" && typeof issue.input === "string") {
    const choices = [...(issue.expected ?? "").matchAll(/"([^"]*)"/g)].map(([, choice = ""]) => choice);
    throw unknownName(`value for ${label}:`, issue.input, choices);
  }
  if (issue.type === "raw_transform") throw new SkillcheckError(`${label} takes ${declared.takes}. ${issue.message}`);
  const cause = path === null ? `not ${issue.received}` : `but ${path} is ${issue.received}`;
  throw new SkillcheckError(`${label} takes ${declared.takes}, ${cause}.`);
}

/** The dotted keys of an object's schema, at every depth. */
function keysOf(schema: object): string[] {
  if ("wrapped" in schema) return keysOf(schema.wrapped as object);
  if (!("entries" in schema)) return [];
  return Object.entries(schema.entries as Record<string, object>).flatMap(([key, inner]) => [
    key,
    ...keysOf(inner).map((innerKey) => `${key}.${innerKey}`),
  ]);
}
