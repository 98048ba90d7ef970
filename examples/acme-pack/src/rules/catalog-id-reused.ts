import { defineCollectionRule, fieldOf } from "skillcheck";

export const catalogIdReused = defineCollectionRule({
  name: "catalog-id-reused",
  severity: "error",
  summary: "No two skills share an id in Acme's catalog.",
  messages: { reused: ({ other }: { other: string }) => `${other} has this id too.` },
  collect({ skill }) {
    const id = fieldOf(skill.field("metadata")?.value, "id")?.passage;
    return id && { id: id.text, at: id.at };
  },
  check({ collection, report }) {
    const firstWith = new Map<string, string>();
    for (const member of collection.members) {
      const { id, at } = member.fact;
      const other = firstWith.get(id);
      if (other === undefined) firstWith.set(id, member.path);
      else report("reused", { member, at }, { other });
    }
  },
  examples: {
    valid: [
      { title: "Two ids", fields: "metadata: { id: A1 }", siblings: [{ name: "b", fields: "metadata: { id: B2 }" }] },
    ],
    invalid: [
      {
        title: "One id twice",
        fields: "metadata: { id: A1 }",
        siblings: [{ name: "b", fields: "metadata: { id: A1 }" }],
        marks: "A1",
      },
    ],
  },
});
