import { addToGroup, NOT_CHECKED, RULE_CRASHED, visibleLine, type RunResult, type SkillResult } from "@skillcheck/core";
import xmlbuilder, { type XMLElement } from "xmlbuilder";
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
  for (const entry of entriesOf(result, options)) addToGroup(bySkill, entry.skill, testOf(entry, options));
  // Some readers reject a report without tests, so the run always has one.
  const ofRun = [passed("summary", outcomeOf(result.summary)), ...(bySkill.get(undefined) ?? [])];
  const suites = result.skills.map((skill) => ({
    name: options.repositoryPath(skill.path) || ".",
    tests: bySkill.get(skill) ?? [passed("no findings", "")],
  }));

  const root = xmlbuilder
    .create("testsuites", { encoding: "UTF-8", invalidCharReplacement: "\uFFFD" })
    .att({ name: "skillcheck", ...totalsOf([...ofRun, ...suites.flatMap(({ tests }) => tests)]) });
  const { suppressed = 0, baselined = 0 } = result.summary;
  addSuite(root, "skillcheck", ofRun, { version: options.version, suppressed, baselined });
  for (const { name, tests } of suites) addSuite(root, visibleLine(name), tests);
  return `${root.end({ pretty: true })}\n`;
}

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

function addSuite(
  root: XMLElement,
  classname: string,
  tests: readonly TestCase[],
  properties?: Readonly<Record<string, string | number>>,
): void {
  const suite = root.ele("testsuite", { name: classname, ...totalsOf(tests) });
  if (properties) {
    const list = suite.ele("properties");
    for (const [name, value] of Object.entries(properties)) list.ele("property", { name, value });
  }
  const ordinalOf = counter();
  for (const { name, file, line, outcome, attributes = {}, text } of tests) {
    // Readers keep only one of the tests that share a name.
    const ordinal = ordinalOf(name);
    const test = suite.ele("testcase", { name: ordinal > 1 ? `${name} (${ordinal})` : name, classname, file, line });
    if (text) test.ele(outcome, attributes).txt(text);
  }
}
