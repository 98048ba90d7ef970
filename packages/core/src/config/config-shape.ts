import * as v from "valibot";
import { SkillcheckError } from "../errors.js";
import { SEVERITIES } from "../rules/rule.js";
import { nearest } from "../text/phrasing.js";
import type { Config } from "./config.js";

const NAME_RULE = 'must be in kebab case, such as "owner-missing"';
const kebabName = v.pipe(v.string(NAME_RULE), v.regex(/^[a-z\d]+(?:-[a-z\d]+)*$/, NAME_RULE));

const level = v.picklist([...SEVERITIES, "on", "off"]);
const ruleSettings = v.record(
  v.string(),
  v.custom(
    (setting) => v.is(v.optional(v.union([level, v.strictTuple([level, v.optional(v.looseObject({}))])])), setting),
    'must be "error", "warning", "suggestion", "on" or "off", or one of these with options: ["error", { … }]',
  ),
  "must be an object of rule ids",
);

const NOT_A_RULE = "must be made with defineRule, defineCollectionRule, definePluginRule or defineQuestion";
const rule = v.looseObject(
  {
    kind: v.picklist(["skill", "collection", "plugin", "question"], NOT_A_RULE),
    name: kebabName,
    severity: v.picklist(SEVERITIES, 'must be "error", "warning" or "suggestion"'),
    summary: v.string("must be a sentence"),
  },
  ({ expected }) => (expected === "Object" || expected === '"kind"' ? NOT_A_RULE : "is missing"),
);
const pack = v.looseObject(
  { name: kebabName, rules: v.array(rule, "must be a list of rules"), retune: v.optional(ruleSettings) },
  ({ expected }) => (expected === "Object" ? "must be a pack's name, or be made with definePack" : "is missing"),
);

const patterns = v.array(
  v.pipe(v.string("must be a string"), v.nonEmpty("must not be empty")),
  "must be a list of patterns",
);
const override = v.strictObject(
  {
    files: v.lazy((files) => (typeof files === "string" && files !== "" ? v.string() : patterns)),
    rules: ruleSettings,
  },
  "is out of place: an override has files and rules, and nothing else",
);
const shape = v.looseObject(
  {
    packs: v.optional(
      v.array(
        v.lazy((entry) => (typeof entry === "string" ? v.string() : pack)),
        "must be a list",
      ),
    ),
    rules: v.optional(ruleSettings),
    overrides: v.optional(v.array(override, "must be a list")),
    ignore: v.optional(patterns),
  },
  "must be an object",
);

export const CONFIG_KEYS: readonly string[] = ["extends", ...Object.keys(shape.entries)];

/** A config file is not type-checked when it is loaded, so its shape is checked here. */
export function assertConfigShape(config: unknown): asserts config is Config {
  if (Array.isArray(config)) throw new SkillcheckError("The config must be one object, not a list.");
  const [issue] = v.safeParse(shape, config, { abortEarly: true }).issues ?? [];
  if (issue) throw new SkillcheckError(`${v.getDotPath(issue) ?? "The config"} ${issue.message}.`);
}

export function unknownName(what: string, name: string, candidates: Iterable<string>): SkillcheckError {
  const meant = nearest(name, candidates);
  return new SkillcheckError(`Unknown ${what} "${name}".${meant === undefined ? "" : ` Did you mean "${meant}"?`}`);
}
