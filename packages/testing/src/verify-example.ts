import {
  allFindings,
  applyFixes,
  check,
  discover,
  joinPath,
  memoryTree,
  RULE_CRASHED,
  type Config,
  type Example,
  type Finding,
  type InvalidExample,
  type Location,
  type MemoryFile,
  type MemoryFiles,
  type Pack,
  type Rule,
} from "@skillcheck/core";
import { markedText } from "./places.js";
import { savedAs, SAVINGS, type Saving } from "./savings.js";
import { filesOf, mainPathOf } from "./sketch.js";

export interface Subject {
  readonly pack: Pack;
  readonly rule: Rule;
  /** Other packs that are active, for the fields and settings that they declare. */
  readonly alongside?: readonly Pack[];
}

interface Outcome {
  readonly findings: readonly Finding[];
  /** The findings' places, or the passages that a question is about. */
  readonly places: readonly Location[];
}

/** Throws unless the rule's findings and fixes match the example, with every kind of line end and BOM. */
export function verifyExample(subject: Subject, example: Example | InvalidExample): void {
  for (const saving of SAVINGS) {
    try {
      verifySaved(subject, example, saving);
    } catch (error) {
      if (error instanceof Error) error.message = `${example.title} (${saving.label}): ${error.message}`;
      throw error;
    }
  }
}

function verifySaved(subject: Subject, example: Example | InvalidExample, saving: Saving): void {
  const files = savedAs(saving, filesOf(example, ...(example.siblings ?? [])));
  const { findings, places } = outcomeOf(subject, example, files);
  const said = findings.map(({ message, help }) => `${message} ${help}`);
  const marks = places.map((place) => markedText(files, place));
  expectSame(
    `the marked text${said.map((text) => `\n  ${text}`).join("")}\n `,
    marks,
    "marks" in example ? [example.marks].flat() : [],
  );
  if (!("marks" in example)) return;
  if (marks.length === 0) throw new Error("an invalid example must mark something.");

  const [first] = findings;
  if (!first) return;
  expectSame("the severity", first.severity, example.severity ?? subject.rule.severity);
  if (!said[0]?.includes(example.says ?? "")) throw new Error(`"${said[0]}" does not say "${example.says}".`);
  const unfilled = said.find((text) => /\bundefined\b|\[object Object\]|\bNaN\b/.test(text));
  if (unfilled !== undefined) throw new Error(`a datum is missing from "${unfilled}".`);
  verifyFixes(subject, example, files, findings, saving);
}

function verifyFixes(
  subject: Subject,
  example: InvalidExample,
  files: MemoryFiles,
  findings: readonly Finding[],
  saving: Saving,
): void {
  const fixes = findings.flatMap(({ fix }) => fix ?? []);
  const undeclared = fixes.find(({ safety }) => !subject.rule.fixes?.includes(safety));
  if (undeclared) throw new Error(`the rule offers a ${undeclared.safety} fix, which its "fixes" does not declare.`);
  if (!example.fixed) {
    if (fixes.length > 0) throw new Error('the rule offers a fix, so the example must give "fixed".');
    return;
  }

  // The fix changes the text, never where the skill is kept.
  const fixed = {
    ...example,
    ...example.fixed,
    repository: { ...example.repository, ...example.fixed.repository },
    path: mainPathOf(example),
  };
  const wanted = savedAs(saving, filesOf(fixed, ...(example.siblings ?? [])));
  const after: Record<string, MemoryFile> = { ...files };
  for (const [path, file] of Object.entries(files)) {
    const own = findings.flatMap((finding) => (finding.file === path && finding.fix) || []);
    if (own.length > 0) after[path] = applyFixes(storedText(file), own).text;
    expectSame(`the fixed ${path}`, storedText(after[path]), storedText(wanted[path]));
  }
  const [left] = outcomeOf(subject, example, after).findings.filter(({ fix }) => fix);
  if (left) throw new Error(`the fixes do not settle: ${left.message}`);
}

function storedText(file: MemoryFile | undefined): string {
  if (typeof file === "string") return file;
  return file instanceof Uint8Array ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(file) : "";
}

function outcomeOf({ pack, rule, alongside = [] }: Subject, example: Example, files: MemoryFiles): Outcome {
  const id = `${pack.name}/${rule.name}`;
  // Run the rule alone, so that no other rule or `finish` step changes its findings.
  const alone = (each: Pack, rules: readonly Rule[]): Pack => ({ ...each, rules, retune: {}, finish: undefined });
  const config: Config = {
    ...example.settings,
    packs: [...alongside.map((other) => alone(other, [])), alone(pack, [rule])],
    rules: { [id]: ["on", example.options] },
  };
  const programs = example.executable?.map((path) => joinPath("/", `${mainPathOf(example)}/../${path}`));
  const isExecutable = (file: string): boolean | undefined => programs?.includes(file);
  const result = check({ ...memoryTree(files), refused: example.refused, isExecutable }, config);
  const crash = allFindings(result).find((finding) => finding.rule === RULE_CRASHED);
  if (crash) throw new Error(crash.message);
  if (rule.kind === "plugin") {
    if (!discover(memoryTree(files)).plugins?.length)
      throw new Error('it has no plugin or marketplace, so it shows nothing. Give a manifest in "repository".');
  } else if (
    result.skills.every(
      ({ skippedRules, kind }) => skippedRules.includes(id) || !result.rules[id]?.appliesTo.includes(kind),
    )
  ) {
    throw new Error("the rule did not run on it, so the example shows nothing. Is its YAML valid?");
  }
  const findings = allFindings(result).filter((finding) => finding.rule === id);
  const passages = result.skills.flatMap(({ questions }) => questions).flatMap((question) => question.passages);
  return { findings, places: [...findings, ...passages] };
}

function expectSame(what: string, actual: unknown, wanted: unknown): void {
  const [is, shouldBe] = [JSON.stringify(actual), JSON.stringify(wanted)];
  if (is !== shouldBe) throw new Error(`${what} is ${is}, not ${shouldBe}.`);
}
