import { anyOf, isEnglish, pattern } from "@skillcheck/analysis";
import { defineRule, type Skill } from "@skillcheck/core";
import { isShellLanguage } from "../shell-fences.js";
import { SKILLS_DOCS } from "../sources.js";
import { findArgumentUse, positionalsOf } from "../substitutions.js";

const ENGLISH = /\b(?:the|and|of|are|is|use|with|should|must|prefer|always|never)\b/i;
/** An agent of the author's own has a prompt, which may set the task. */
const BUILT_IN_AGENT = /^(?:|Explore|Plan|general-purpose)$/;
const ANNOUNCES_A_TASK = /\b(?:your (?:task|job|goal|mission)|you will|step 1)\b|^#+ (?:task|steps|workflow)\b/im;
const TASK = anyOf(
  /analy[sz]e|audit|check|compare|evaluate|examine|inspect|investigate|review|test|trace|verify/,
  /collect|count|explore|extract|fetch|find|gather|identify|look|read|research|scan|search/,
  /build|convert|create|deploy|fix|generate|implement|produce|refactor|run|translate|update/,
  /draft|explain|list|print|report|summari[sz]e/,
);
const TASK_VERB = pattern`(?:^|[,:] |\b(?:then|please|and) )${TASK}\s(?!is\b|are\b)`;
/** Any other verb shows by the object that follows it, unless it is one that lays down a rule. */
const VERB_AND_OBJECT =
  /^(?!(?:use|prefer|avoid|keep|follow|include|return|name|treat|put|write|when|if|for|in|on|at|as|of|to|by|with|after|before|and|but|only|not|all|about)\b)[a-z]+ (?:the|a|an|all|each|every|this|these|my|our)\b/i;

export const forkWithoutTask = defineRule({
  name: "fork-without-task",
  severity: "warning",
  summary: "A skill with context: fork gives its sub-agent something to do.",
  why: "The sub-agent gets the body as its whole prompt, and cannot see the conversation. Given only conventions or facts, it returns with nothing done.",
  help: "Say what to do and what to report, or remove context: fork so that the text guides the conversation.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  messages: { noTask: () => "The skill runs in a fork, and its body sets no task." },
  check({ skill, report }) {
    const context = skill.field("context");
    if (context?.passage?.text !== "fork" || !BUILT_IN_AGENT.test(skill.field("agent")?.passage?.text ?? "")) return;
    if (ENGLISH.test(skill.body.text) && isEnglish(skill.body.text) && !setsTask(skill)) report("noTask", context);
  },
  examples: {
    valid: [
      { title: "Steps", fields: "context: fork" },
      { title: "One sentence", fields: "context: fork", body: "Tabulate the tides of every harbour in the log." },
      { title: "The arguments are the task", fields: "context: fork", body: "The question is: $ARGUMENTS" },
      {
        title: "An agent with a task of its own",
        fields: "context: fork\nagent: tide-reviewer",
        body: "Heights are in metres.",
      },
      { title: "Another language", fields: "context: fork", body: "Suche alle Gezeiten im Logbuch." },
      { title: "Conventions that stay in the conversation", body: "Heights are in metres." },
    ],
    invalid: [
      {
        title: "Conventions",
        fields: "context: fork",
        body: "# Tide style\n\n- Use metres.\n- Prefer local time.\n- Keep the tables short.",
        marks: "context: fork",
      },
      {
        title: "Facts",
        fields: "context: fork",
        body: "The harbour has two tides a day. Heights are measured from chart datum.",
        marks: "context: fork",
      },
    ],
  },
});

function setsTask(skill: Skill): boolean {
  const { body } = skill;
  if (findArgumentUse(skill) || positionalsOf(skill).length > 0 || ANNOUNCES_A_TASK.test(body.text)) return true;
  if (body.nodes("list").some(({ ordered }) => ordered)) return true;
  if (body.codeBlocks.some(({ language }) => isShellLanguage(language))) return true;
  return body.prose
    .filter(({ node }) => node.type === "paragraph")
    .flatMap(({ passage }) => passage.sentences())
    .map(({ text }) => text.replace(/[*_]/g, ""))
    .some((sentence) => TASK_VERB.test(sentence) || VERB_AND_OBJECT.test(sentence));
}
