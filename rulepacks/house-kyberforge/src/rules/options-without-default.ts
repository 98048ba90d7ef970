import { findOptionsWithoutDefault } from "@skillcheck/analysis";
import { defineRule } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

export const optionsWithoutDefault = defineRule({
  name: "options-without-default",
  severity: "error",
  summary: "Where the body offers a choice, it names a default.",
  why: "Given a menu, an agent picks differently from run to run, or tries one option after another.",
  help: "Name the one to use, and say when another is called for.",
  ...houseStyle("body-discipline"),
  needs: "text",
  covers: ["R6.6"],
  supersedes: ["best-practices/options-without-default"],
  messages: { menu: () => "This offers several options and no default." },
  check({ skill, report }) {
    for (const menu of findOptionsWithoutDefault(skill)) report("menu", menu);
  },
  examples: {
    valid: [{ title: "A default", more: "Use matplotlib by default. You can use plotly, bokeh or altair if asked." }],
    invalid: [
      {
        title: "A menu",
        more: "You can use matplotlib, plotly, or bokeh.",
        marks: "You can use matplotlib, plotly, or bokeh.",
      },
    ],
  },
});
