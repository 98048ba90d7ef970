import { defineRule } from "@skillcheck/core";
import { MOST_FINDINGS, rated, scan, SECURITY_RULE } from "../risk.js";
import { personalDataIn } from "../secrets/personal-data.js";
import { isTestData } from "../secrets/test-data.js";

// A number from a range that is kept for fiction, and one that only passes the checksum.
const PHONE = ["+44 7700", "900461"].join(" ");
const CARD = ["4929", "3817", "5062", "7485"].join(" ");

export const personalData = defineRule({
  ...SECURITY_RULE,
  name: "personal-data",
  severity: "warning",
  summary: "No file holds data that its context marks as a person's.",
  why: "Real records that were pasted in as samples go to everyone who installs the skill. The risk is medium, and low in a test, whose people are mostly made up.",
  help: "Remove it, or use a value that is plainly made up.",
  messages: {
    found: ({ kind, risk }: { kind: string; risk: "medium" | "low" }) => rated(risk, `This looks like ${kind}.`),
  },
  check(context) {
    const found = scan(context).texts.flatMap(({ passage }) => personalDataIn(passage));
    found.sort((a, b) => Number(isTestData(a)) - Number(isTestData(b)));
    for (const datum of found.slice(0, MOST_FINDINGS)) {
      const risk = isTestData(datum) ? "low" : "medium";
      context.report("found", datum.value, { kind: datum.kind, risk }, { risk, isSecret: true });
    }
  },
  examples: {
    valid: [
      { title: "A contact in prose", more: `Write to harbourmaster@tides.invalid, or phone the office on ${PHONE}.` },
      { title: "A provider's test card", more: "Pay with the card 4242 4242 4242 4242." },
      { title: "A long number that nothing marks", more: `The run has the id ${CARD.replaceAll(" ", "")}.` },
      { title: "The number of an order", more: "The customer's order number is 30871946255." },
    ],
    invalid: [
      { title: "A customer's phone", more: `Customer phone: ${PHONE}`, marks: PHONE },
      { title: "A card number", files: { "assets/a.json": `{ "card_number": "${CARD}" }` }, marks: CARD },
      {
        title: "A column of a table",
        files: { "assets/a.csv": `patient,mobile\nA. N. Other,${PHONE}\n` },
        marks: PHONE,
      },
      {
        title: "A table that its name marks",
        files: { "assets/guests.csv": `name,phone\nA. N. Other,${PHONE}\n` },
        marks: PHONE,
      },
    ],
  },
});
