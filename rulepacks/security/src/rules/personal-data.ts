import { defineRule, type Skill } from "@skillcheck/core";
import { fenceAround } from "../reading/markdown-code.js";
import { isSupportingDocument } from "../reading/site.js";
import { MOST_FINDINGS, rated, scan, SECURITY_RULE } from "../risk.js";
import type { ScannedFile } from "../scan/scan.js";
import { personalDataIn } from "../secrets/personal-data.js";
import type { Secret } from "../secrets/secret.js";
import { isTestData } from "../secrets/test-data.js";

// A number from a range that is kept for fiction, and one that only passes the checksum.
const PHONE = ["+44 7700", "900461"].join(" ");
const CARD = ["4929", "3817", "5062", "7485"].join(" ");

const NAMED_EXAMPLE = /(?:^|[/_.-])examples?(?:[/_.-]|$)/i;

function isSample(skill: Skill, scanned: ScannedFile, datum: Secret): boolean {
  const isInManual = isSupportingDocument(skill, scanned) && !!fenceAround(scanned.passage, datum.value.at);
  return isInManual || isTestData(datum) || NAMED_EXAMPLE.test(scanned.file.path);
}

export const personalData = defineRule({
  ...SECURITY_RULE,
  name: "personal-data",
  severity: "warning",
  summary: "No file holds data that its context marks as a person's.",
  why: "Real records that were pasted in as samples go to everyone who installs the skill. The risk is medium, and low where people are mostly made up: in a test, in an example's file, and in a supporting document's code.",
  help: "Remove it, or use a value that is plainly made up.",
  messages: {
    found: ({ kind, risk }: { kind: string; risk: "medium" | "low" }) => rated(risk, `This looks like ${kind}.`),
  },
  check(context) {
    const found = scan(context).texts.flatMap((scanned) =>
      personalDataIn(scanned.passage).map((datum) => ({ ...datum, isSample: isSample(context.skill, scanned, datum) })),
    );
    found.sort((a, b) => Number(a.isSample) - Number(b.isSample));
    for (const datum of found.slice(0, MOST_FINDINGS)) {
      const risk = datum.isSample ? "low" : "medium";
      context.report("found", datum.value, { kind: datum.kind, risk }, { risk, isSecret: true });
    }
  },
  examples: {
    valid: [
      { title: "A contact in prose", more: `Write to harbourmaster@tides.invalid, or phone the office on ${PHONE}.` },
      { title: "A provider's test card", more: "Pay with the card 4242 4242 4242 4242." },
      { title: "A long number that nothing marks", more: `The run has the id ${CARD.replaceAll(" ", "")}.` },
      { title: "A mailbox for tests", more: "Customer e-mail: test+7@tides.org" },
      { title: "A colour of a card", more: "- **Mid Card** (`#252931`)" },
      { title: "A number that is no phone's", more: "A private AS number is at most 4294967294." },
      { title: "The number of an order", more: "The customer's order number is 30871946255." },
    ],
    invalid: [
      { title: "A customer's phone", more: `Customer phone: ${PHONE}`, marks: PHONE },
      {
        title: "A sample request in a manual",
        files: { "references/api.md": `\`\`\`json\n{ "customer_phone": "${PHONE}" }\n\`\`\`\n` },
        marks: PHONE,
        severity: "suggestion",
      },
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
