import { defineRule, listed, quote } from "@skillcheck/core";
import { policySetting, SOURCE } from "../policy.js";

const settings = { policy: { licenses: ["MIT", "Apache-2.0"] } };

interface Allowed {
  readonly allowed: readonly string[];
}

const helpFor = ({ allowed }: Allowed): string => `The policy allows ${listed(allowed, "or") || "none"}.`;

export const licenseNotAllowed = defineRule({
  name: "license-not-allowed",
  severity: "error",
  summary: "The skill's licence is one of `policy.licenses`.",
  why: "A skill that names no licence cannot be known to have an allowed one. Case does not count, and of `A OR B` one will do.",
  source: SOURCE,
  messages: {
    absent: (data: Allowed) => ({ message: "The skill names no licence.", help: helpFor(data) }),
    other: (data: Allowed & { license: string }) => ({
      message: `The licence ${quote(data.license)} is not allowed.`,
      help: helpFor(data),
    }),
  },
  check({ skill, setting, report }) {
    const allowed = setting(policySetting).licenses;
    if (!allowed) return;
    const license = skill.field("license")?.passage;
    if (!license?.text) report("absent", skill.at, { allowed });
    else if (!isAllowed(license.text, allowed)) report("other", license, { license: license.text, allowed });
  },
  examples: {
    valid: [
      { title: "No policy", fields: "license: GPL-3.0-only" },
      { title: "A choice that holds an allowed one", settings, fields: "license: (GPL-3.0-only OR mit)" },
    ],
    invalid: [
      {
        title: "Another licence",
        settings,
        fields: "license: GPL-3.0-only",
        marks: "GPL-3.0-only",
        says: "MIT or Apache-2.0",
      },
      {
        title: "An allowed one together with another",
        settings,
        fields: "license: MIT AND SSPL-1.0",
        marks: "MIT AND SSPL-1.0",
      },
      { title: "None", settings, marks: "" },
    ],
  },
});

/** An expression with inner parentheses is allowed only where the policy lists it whole. */
function isAllowed(license: string, allowed: readonly string[]): boolean {
  const isListed = (name: string): boolean => allowed.some((each) => each.toLowerCase() === name.trim().toLowerCase());
  const expression = /^\(([^()]*)\)$/.exec(license)?.[1] ?? license;
  if (isListed(license) || /[()]/.test(expression)) return isListed(license);
  return expression.split(" OR ").some((choice) => choice.split(" AND ").every(isListed));
}
