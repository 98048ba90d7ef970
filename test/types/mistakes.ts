// Compiled, never run. Each marked line must be a compile error, and no other may be.

import { defineCollectionRule, defineConfig, definePack, defineRule, edit, option } from "skillcheck";
import { workingScriptsOf } from "skillcheck/analysis";

const tooLong = defineRule({
  name: "too-long",
  severity: "error",
  summary: "It is short.",
  options: { max: option.count(9, "The most.") },
  messages: { empty: () => "Empty.", long: ({ max }: { max: number }) => `Over ${max}.` },
  check({ skill, options, report }) {
    report("empty", skill.at);
    report("long", skill.at, { max: options.max });
    for (const { file } of workingScriptsOf(skill)) report("empty", file);
    // @ts-expect-error A value that is no JSON.
    edit.setField(skill, ["metadata", "checked"], new Date());
    // @ts-expect-error A wrong message id.
    report("lnog", skill.at, { max: 1 });
    // @ts-expect-error No data.
    report("long", skill.at);
    // @ts-expect-error A missing datum.
    report("long", skill.at, {});
    // @ts-expect-error An unknown option.
    report("long", skill.at, { max: options.min });
  },
});

const twins = defineCollectionRule({
  name: "twins",
  severity: "warning",
  summary: "No two are alike.",
  messages: { twin: () => "A twin." },
  collect: ({ skill }) => ({ at: skill.at }),
  check({ collection, report }) {
    for (const member of collection.members) {
      report("twin", { member, at: member.fact.at });
      // @ts-expect-error What was not collected.
      report("twin", { member, at: member.fact.nameAt });
    }
  },
});

const base = defineConfig({
  packs: ["spec", definePack({ name: "acme", rules: [tooLong, twins] })],
  rules: {
    "acme/too-long": ["warning", { max: 3 }],
    "acme/twins": "off",
    "spec/name-format": ["error", { allowUnicode: true }],
  },
});

defineConfig({ extends: base, rules: { "acme/too-long": "off" } });
// @ts-expect-error An unknown option of an extended pack.
defineConfig({ extends: base, rules: { "acme/too-long": ["error", { min: 3 }] } });
// @ts-expect-error An unknown option of a built-in rule.
defineConfig({ rules: { "spec/name-format": ["error", { allowUnicod: true }] } });
// @ts-expect-error An option for a rule that has none.
defineConfig({ rules: { "spec/encoding": ["error", { max: 1 }] } });
// @ts-expect-error An unknown rule.
defineConfig({ overrides: [{ files: "a", rules: { "spec/name-fromat": "off" } }] });
// @ts-expect-error An unknown severity.
defineConfig({ rules: { "spec/name-format": "warn" } });

defineConfig({ formats: { count: ({ summary }, { version }) => `${version}: ${summary.errors}` } });
// @ts-expect-error A format that returns no text.
defineConfig({ formats: { count: ({ summary }) => summary.errors } });
