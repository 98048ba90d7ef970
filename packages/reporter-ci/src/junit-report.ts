import { NOT_CHECKED, RULE_CRASHED, visibleLine, type RunResult, type SkillResult } from "@skillcheck/core";
import { toXml } from "xast-util-to-xml";
import type { Element } from "xast";
import { x } from "xastscript";
import { counter, entriesOf, type Entry } from "./entries.js";
import type { CiReportOptions } from "./options.js";
import { detailsOf, outcomeOf } from "./wording.js";

interface TestCase {
  readonly name: string;
  readonly file?: string;
  readonly line?: number;
  /** The element that says how it ended. A test that passes has only output. */
  readonly outcome: "failure" | "error" | "skipped" | "system-out";
  readonly attributes?: Readonly<Record<string, string>>;
  readonly text: string;
}

/** JUnit XML: a suite for the run and one for each skill, with a test for each finding. */
export function junitReport(result: RunResult, options: CiReportOptions): string {
  const bySkill = new Map<SkillResult | undefined, TestCase[]>();
  for (const entry of entriesOf(result, options)) {
    const test = testOf(entry, options);
    if (!bySkill.get(entry.skill)?.push(test)) bySkill.set(entry.skill, [test]);
  }
  // Some readers reject a report without tests, so the run always has one.
  const ofRun = [passed("summary", outcomeOf(result.summary)), ...(bySkill.get(undefined) ?? [])];
  const suites = result.skills.map((skill) => ({
    name: options.repositoryPath(skill.path) || ".",
    tests: bySkill.get(skill) ?? [passed("no findings", "")],
  }));

  const { suppressed = 0, baselined = 0 } = result.summary;
  const properties = Object.entries({ version: options.version, suppressed, baselined }).map(([name, value]) =>
    x("property", { name, value }),
  );
  const totals = totalsOf([...ofRun, ...suites.flatMap(({ tests }) => tests)]);
  const root = x("testsuites", { name: "skillcheck", ...totals }, onLines([
    suiteOf("skillcheck", ofRun, [x("properties", {}, properties)]),
    ...suites.map(({ name, tests }) => suiteOf(name, tests)),
  ]));
  // XML forbids these two characters, even as references.
  return `<?xml version="1.0" encoding="UTF-8"?>\n${toXml(root).replace(/[\uFFFE\uFFFF]/g, "\uFFFD")}\n`;
}

const onLines = (elements: readonly Element[]): (Element | string)[] => ["\n", ...elements.flatMap((element) => [element, "\n"])];

const passed = (name: string, text: string): TestCase => ({ name, outcome: "system-out", text });

function testOf(entry: Entry, { strict }: CiReportOptions): TestCase {
  const { rule, severity, message, line } = entry.finding;
  const file = visibleLine(entry.path);
  const test = { name: `${rule} in ${file}`, file, line, text: `${severity}: ${detailsOf(entry)}` };
  if (entry.suppression) {
    const reason = visibleLine(entry.suppression.reason ?? "Suppressed by a comment.");
    return { ...test, outcome: "skipped", attributes: { message: reason } };
  }
  if (severity === "suggestion" || (severity === "warning" && !strict)) return { ...test, outcome: "system-out" };
  const outcome = rule === NOT_CHECKED || rule === RULE_CRASHED ? "error" : "failure";
  return { ...test, outcome, attributes: { type: rule, message: visibleLine(message) } };
}

function totalsOf(tests: readonly TestCase[]): Record<string, number> {
  const count = (outcome: TestCase["outcome"]): number => tests.filter((test) => test.outcome === outcome).length;
  return { tests: tests.length, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}

function suiteOf(path: string, tests: readonly TestCase[], head: readonly Element[] = []): Element {
  const classname = visibleLine(path);
  const ordinalOf = counter();
  const cases = tests.map(({ name, file, line, outcome, attributes = {}, text }) => {
    // Readers keep only one of the tests that share a name.
    const ordinal = ordinalOf(name);
    const identity = { name: ordinal > 1 ? `${name} (${ordinal})` : name, classname, file, line };
    return x("testcase", identity, text ? x(outcome, attributes, text) : undefined);
  });
  return x("testsuite", { name: classname, ...totalsOf(tests) }, onLines([...head, ...cases]));
}
