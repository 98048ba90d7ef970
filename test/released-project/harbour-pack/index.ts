import { defineCollectionRule, definePack, defineQuestion, defineRule, edit, option, quote } from "skillcheck";

const oldPort = defineRule({
  name: "old-port",
  severity: "error",
  summary: "No skill names a port that has closed.",
  fixes: ["unsafe"],
  options: { ports: option.strings([], "The ports that have closed.") },
  messages: { closed: ({ port }: { port: string }) => `${quote(port)} has closed.` },
  check({ skill, options, report }) {
    for (const port of options.ports) {
      for (const found of skill.main.passage.findAll(port)) {
        const edits = [edit.replace(found, "Leith")];
        report("closed", found, { port }, { fix: { safety: "unsafe", title: "Name Leith", edits } });
      }
    }
  },
});

const sharedOwner = defineCollectionRule({
  name: "shared-owner",
  severity: "warning",
  summary: "No team owns two skills.",
  messages: { shared: () => "This team owns another skill too." },
  collect: ({ skill }) => ({ owner: skill.field("owner")?.passage?.text, at: skill.field("owner")?.at ?? skill.at }),
  check({ collection: { members }, report }) {
    for (const member of members) {
      const { owner, at } = member.fact;
      if (owner && members.filter(({ fact }) => fact.owner === owner).length > 1) report("shared", { member, at });
    }
  },
});

const namesHarbour = defineQuestion({
  name: "names-harbour",
  severity: "warning",
  summary: "The description says which harbour the skill is for.",
  question: "Does the description say which harbour the skill is for?",
  passages: ({ skill }) => [skill.field("description")?.passage ?? []].flat(),
});

export const harbour = definePack({
  name: "harbour",
  fields: { owner: { forms: ["string"], description: "The team that keeps the skill." } },
  rules: [oldPort, sharedOwner, namesHarbour],
});
