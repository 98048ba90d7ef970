import { figure, groupBy, plural, someOf, type RunResult } from "@skillcheck/core";
import { codeSpan, plainText, table } from "./escape.js";
import { folded, placeOf } from "./wording.js";

const PLACES_LISTED = 3;
const CAUSES_LISTED = 10;

/** The answered questions. Failed ones also appear among the findings, which give the reasons. */
export function judgedSection({ skills, rules }: RunResult): string[] {
  const judged = skills.flatMap(({ path, judgements = [] }) => judgements.map((each) => ({ ...each, path })));
  if (judged.length === 0) return [];
  const rows = [...groupBy(judged, ({ status, rule }) => `${status} ${rule}`).values()].flatMap((alike) =>
    alike
      .slice(0, 1)
      .map(({ status, rule }) => [
        status === "pass" ? "Yes" : "No",
        plainText(rules[rule]?.question ?? rule),
        alike.length > PLACES_LISTED
          ? plural(alike.length, "skill")
          : alike.map(({ path }) => codeSpan(path)).join(", "),
      ]),
  );
  const passed = judged.filter(({ status }) => status === "pass").length;
  return [
    "## Judged by a model",
    `Answers from ${plainText(someOf([...new Set(judged.map(({ judge }) => judge))], PLACES_LISTED))}.`,
    ...folded(`${figure(passed)} passed and ${figure(judged.length - passed)} failed.`, [
      table(["Answer", "Question", "Skills"], rows),
    ]),
  ];
}

/** Each question stands once, however many skills it is open for. */
export function reviewSection({ skills, rules }: RunResult): string[] {
  const byQuestion = groupBy(
    skills.flatMap(({ questions }) => questions),
    ({ rule }) => rule,
  );
  if (byQuestion.size === 0) return [];
  const rows = [...byQuestion].map(([rule, open]) => [
    "REVIEW",
    plainText(rules[rule]?.question ?? rule),
    open.length > PLACES_LISTED
      ? plural(open.length, "skill")
      : someOf([...new Set(open.flatMap(({ passages }) => passages.map(placeOf)))], PLACES_LISTED),
  ]);
  const summary = `${plural(byQuestion.size, "question")} for a reader to judge. None counts as passed or failed.`;
  const causes = [...byQuestion.values()].flat().flatMap(({ unanswered }) => unanswered?.message ?? []);
  const said = [...groupBy(causes, (cause) => cause)].map(
    ([cause, { length }]) => `- ${plural(length, "question")}: ${plainText(cause)}`,
  );
  return [
    "## Open for review",
    ...(said.length > 0 ? [said.slice(0, CAUSES_LISTED).join("\n")] : []),
    ...folded(summary, [table(["Status", "Question", "Where"], rows)]),
  ];
}
