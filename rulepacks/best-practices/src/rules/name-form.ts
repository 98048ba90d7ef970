import { defineRule, option, quote } from "@skillcheck/core";
import { AUTHORING_GUIDE } from "../sources.js";

const OPENS_WITH_GERUND = /^(?!(?:str|spr|th|br|sw|k|p|r|w)ing(?:-|$))[a-z]+ing(?:-|$)/i;

export const nameForm = defineRule({
  name: "name-form",
  severity: "suggestion",
  summary: "The name has the form that the project has chosen.",
  why: "Names of one form are easier to guess. Gerunds, noun phrases and commands are all acceptable, so this rule is silent until a form is chosen.",
  help: "Open the name with a verb in -ing, such as processing-pdfs.",
  source: AUTHORING_GUIDE,
  covers: ["R8.1"],
  options: { form: option.oneOf(["any", "gerund"], "any", "The form that names must have.") },
  messages: { form: ({ name }: { name: string }) => `The name ${quote(name)} does not open with a gerund.` },
  check({ skill, options, report }) {
    const name = skill.field("name")?.passage;
    if (options.form === "gerund" && name?.text && !OPENS_WITH_GERUND.test(name.text))
      report("form", name, { name: name.text });
  },
  examples: {
    valid: [
      { title: "A noun phrase, by default" },
      { title: "A gerund", name: "reading-tides", options: { form: "gerund" } },
    ],
    invalid: [
      { title: "A noun phrase", options: { form: "gerund" }, marks: "tide-table" },
      { title: "A noun in -ing", name: "spring-tides", options: { form: "gerund" }, marks: "spring-tides" },
    ],
  },
});
