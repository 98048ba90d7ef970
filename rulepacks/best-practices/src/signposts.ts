import { definePatterns } from "@skillcheck/analysis";

const NAME = "`?/?[a-z][\\w:-]{0,80}`?";

/** Descriptions of a skill that is there only so that its name leads somewhere. No agent is meant to choose it. */
export const SIGNPOSTS = definePatterns({
  "nothing but another skill's name": {
    pattern: new RegExp(String.raw`^(?:→|[-=]>|see |same as |redirects? to ) ?${NAME}\.?$`, "i"),
    example: ["→ tide-table.", "Same as `/sea:tides`"],
  },
  "an alias of another skill": {
    pattern: new RegExp(
      String.raw`^(?:an? |short )?(?:alias|shorthand) (?:for|of|to) (?:the )?${NAME}(?: skill| command)?(?:$|[.;,](?:\s|$)| [(—–-])`,
      "i",
    ),
    example: ["Alias for tide-table.", "An alias of the `tides` skill, which is quicker to type."],
  },
  "an alias of a command": {
    pattern: /\b(?:alias|shortcut) (?:for|of|to) `?\/\w[\w:-]{0,80}(?![\w:/-])/i,
    example: "Prints tides (alias for /sea:tides).",
  },
  "a skill that has been retired": {
    pattern:
      /^\W{0,3}(?:deprecated|moved|renamed|replaced|obsolete|retired|superseded|archived)(?: ?[–—→:.\])]| ->? | (?:by|to|in favou?r of)\b)|^(?:(?:legacy|deprecated) (?:skill|alias)|(?:backwards?[ -])?compatibility (?:alias|stub|shim)(?=[.:]|$))\b/i,
    example: [
      "Deprecated: sea-state has taken over.",
      "Renamed → use /sea-state.",
      "Compatibility stub. See sea-state.",
    ],
  },
});
