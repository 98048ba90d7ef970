import {
  cachedView,
  isScalar,
  Passage,
  quote,
  readYaml,
  type Field,
  type Skill,
  type Value,
  type YamlReading,
} from "@skillcheck/core";
import type { Fault } from "../faults.js";
import type { Dialect } from "./dialects.js";

/** The frontmatter's fields, as one host's parser has them. */
export class Fields {
  readonly all: readonly Field[];
  readonly #dialect: Dialect;

  constructor(all: readonly Field[], dialect: Dialect) {
    this.all = all;
    this.#dialect = dialect;
  }

  get(key: string): Value | undefined {
    const own = (fields: readonly Field[], wanted: string): Value | undefined =>
      fields.findLast((field) => field.key === wanted)?.value;
    const merged = this.#dialect.mergesKeys ? own(this.all, "<<") : undefined;
    const value = own(this.all, key) ?? (merged?.type === "mapping" ? own(merged.fields, key) : undefined);
    if (!value || !isScalar(value) || value.style !== "plain") return value;
    const type = this.#dialect.typeOf?.(value.source);
    return type ? { ...value, type, data: value.source } : value;
  }

  /** A string untrimmed, another scalar as typed, and anything else as "". */
  text(key: string): string {
    const value = this.get(key);
    if (!value || !isScalar(value)) return "";
    return typeof value.data === "string" ? value.data : value.passage.text;
  }
}

/** Caches parsed YAML by its text. Most hosts extract the same text, which core has parsed already. */
const readingsOf = cachedView(({ frontmatter: { status, yaml, fields, problems } }: Skill) => {
  const readings = new Map<string, YamlReading>();
  if (status === "read" && problems.every(({ cause }) => cause === "repeated-key")) {
    const value = { type: "mapping", at: yaml.at, source: yaml.text, fields } as const;
    readings.set(yaml.text.replace(/\n$/, ""), { status, value });
  }
  return readings;
});

function read(skill: Skill, yaml: string): YamlReading {
  const readings = readingsOf(skill);
  const reading = readings.get(yaml) ?? readYamlText(yaml);
  readings.set(yaml, reading);
  return reading;
}

export function readYamlText(yaml: string): YamlReading {
  return readYaml(new Passage(yaml, { file: "", start: 0, end: yaml.length }));
}

export function parse(skill: Skill, source: string, dialect: Dialect): Fields | Fault {
  let yaml = source.replaceAll("\r", "\n");
  const lineBreak = dialect.lineBreaks && yaml.match(dialect.lineBreaks)?.[0];
  if (dialect.lineBreaks && lineBreak) yaml = yaml.replace(dialect.lineBreaks, "\n");
  let reading = read(skill, yaml);
  if (reading.status === "invalid" && dialect.tolerate) reading = read(skill, (yaml = dialect.tolerate(yaml)));
  if (reading.status !== "read") {
    if (lineBreak) return refused(skill, "a character that ends a line in YAML 1.1", lineBreak);
    const keys = yaml.slice(0, reading.at.start + 1).match(/^[\w-]+(?=:)/gm);
    return invalidYaml(skill, /^[\w-]+(?=:)/.exec(lineAt(yaml, reading.at.start))?.[0] ?? keys?.at(-1));
  }
  const { value } = reading;
  const refusal = dialect.refuse?.(yaml, value);
  if (refusal) return refused(skill, refusal.what, refusal.text);
  const fields = value.type === "mapping" ? value.fields : [];
  const repeated = dialect.allowsRepeatedKeys ? undefined : repeatedAtAnyDepth(value);
  return repeated === undefined ? new Fields(fields, dialect) : repeatedKey(skill, repeated);
}

function lineAt(text: string, offset: number): string {
  return text.slice(text.lastIndexOf("\n", offset) + 1);
}

function refused(skill: Skill, what: string, text: string): Fault {
  const at = skill.frontmatter.yaml.find(text.slice(-80))?.at;
  return {
    cause: "dialect",
    at,
    reason: `the frontmatter holds ${what}`,
    help: "Remove it, or write it in another way.",
  };
}

/** Points at the problem that core found in the field where the parser gave up, or else at the first. */
export function invalidYaml(skill: Skill, key?: string): Fault {
  const problems = skill.frontmatter.problems.filter(({ cause }) => cause !== "repeated-key");
  const field = key === undefined ? undefined : skill.field(key);
  const problem =
    problems.find(({ at }) => field && at.start >= field.at.start && at.start <= field.at.end) ?? problems[0];
  const where = problem?.key ? `the YAML of ${quote(problem.key)}` : "the frontmatter's YAML";
  return { cause: "invalid-yaml", at: problem?.at, reason: `${where} is invalid` };
}

export function repeatedKey(skill: Skill, key: string): Fault {
  const problem = skill.frontmatter.problems.find((each) => each.cause === "repeated-key" && each.key === key);
  return problem
    ? { cause: "invalid-yaml", at: problem.at, reason: `the key ${quote(key)} is repeated` }
    : invalidYaml(skill);
}

export function firstRepeated(fields: readonly Field[]): string | undefined {
  const seen = new Set<string>();
  for (const { key } of fields) {
    if (seen.has(key)) return key;
    seen.add(key);
  }
  return undefined;
}

function repeatedAtAnyDepth(value: Value): string | undefined {
  if (isScalar(value)) return undefined;
  let repeated = value.type === "mapping" ? firstRepeated(value.fields) : undefined;
  for (const inner of value.type === "list" ? value.items : value.fields.map((field) => field.value)) {
    repeated ??= repeatedAtAnyDepth(inner);
  }
  return repeated;
}
