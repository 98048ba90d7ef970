import { defineRule } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { pointersOf } from "../pointers.js";

const OPTIONAL_READING =
  /\b(?:more|further|additional|details?|info|information|background|(?:as|if|when) (?:needed|necessary|required))\b/i;
const FILLER = new Set(
  `see read refer consult check look at to the a an also please in on this that is are can be found find available live
  lives you need for and or of more further additional extra full complete detailed detail details info information
  background context guidance documentation docs examples reference references file files folder directory as if when
  needed necessary required`.split(/\s+/),
);

export const referenceWithoutTrigger = defineRule({
  name: "reference-without-trigger",
  severity: "error",
  summary: "A pointer to further reading says when to follow it.",
  why: 'Told only that a file has "more details", an agent either loads it every time or never does.',
  help: 'Name the case that needs the file: "If the feed returns an error, read references/errors.md."',
  ...houseStyle("patterns"),
  needs: "text",
  messages: { untriggered: () => "This points to further reading without saying when it is needed." },
  check({ skill, report }) {
    for (const { sentence, words, hasCondition } of pointersOf(skill)) {
      if (hasCondition || !OPTIONAL_READING.test(words)) continue;
      const said = words.toLowerCase().match(/\p{L}+/gu) ?? [];
      if (said.every((word) => FILLER.has(word))) report("untriggered", sentence);
    }
  },
  examples: {
    valid: [
      { title: "A condition", more: "If the port is unknown, see `references/ports.md` for details." },
      { title: "A condition just before", more: "When a port is unknown, ask. See `references/ports.md` for details." },
      { title: "A named need", more: "For river ports, read `references/rivers.md`." },
      { title: "Reading that is always due", more: "Read `references/ports.md`." },
      { title: "A web page", more: "See [the almanac](https://example.com/almanac.md) for details." },
    ],
    invalid: [
      "See references/ for details.",
      "For more information, refer to [the port list](references/ports.md).",
      "Consult `references/ports.md` as needed.",
      "Further details are in the reference files.",
    ].map((marks, index) => ({
      title: ["A folder", "A link", "As needed", "No file"][index] ?? "",
      more: marks,
      marks,
    })),
  },
});
