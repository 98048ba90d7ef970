import type { FieldDeclaration } from "@skillcheck/core";

export const fields: Readonly<Record<string, FieldDeclaration>> = {
  name: {
    forms: ["string"],
    description: "The skill's identifier, equal to its folder's name: up to 64 lower-case letters, digits and hyphens.",
  },
  description: {
    forms: ["string"],
    description:
      "What the skill does and when to use it, in up to 1,024 characters. An agent chooses the skill by this.",
  },
  license: { forms: ["string"], description: "The name of a licence, or of the bundled file that holds it." },
  compatibility: {
    forms: ["string"],
    description: "What the skill needs of its surroundings, in up to 500 characters.",
  },
  metadata: { forms: ["mapping"], description: "Further properties, as strings by name. Hosts do not act on them." },
  "allowed-tools": {
    forms: ["string"],
    description: "The tools that the skill may use without asking, parted by blanks.",
  },
};
