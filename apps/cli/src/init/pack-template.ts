import { SkillcheckError } from "@skillcheck/core";
import { catalog } from "@skillcheck/recommended";

export interface NewPack {
  readonly name: string;
  readonly folder: string;
  /** What its module exports it as. */
  readonly variable: string;
}

export function newPack(name: string): NewPack {
  if (!/^[a-z][a-z\d]*(?:-[a-z\d]+)*$/.test(name)) {
    throw new SkillcheckError(`"${name}" cannot name a pack. Use lowercase letters, digits and hyphens, as in acme.`);
  }
  if (name === "skillcheck" || catalog.packs.some((pack) => pack.name === name || pack.aliases?.includes(name))) {
    throw new SkillcheckError(
      `"${name}" is the name of a built-in pack. init --pack starts a new one: choose another.`,
    );
  }
  const folder = name.endsWith("-pack") ? name : `${name}-pack`;
  return { name, folder, variable: folder.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) };
}

export const importOf = ({ variable, folder }: NewPack): string =>
  `import { ${variable} } from "./${folder}/src/index.js";`;

const json = (data: unknown): string => `${JSON.stringify(data, undefined, 2)}\n`;

const RULE = `import { defineRule, fieldOf } from "skillcheck";

export const ownerMissing = defineRule({
  name: "owner-missing",
  severity: "warning",
  summary: "Every skill names its owner.",
  why: "A skill that nobody owns is never brought up to date.",
  help: "Add owner under metadata.",
  messages: { missing: () => "No owner is named." },
  check({ skill, report }) {
    const owner = fieldOf(skill.field("metadata")?.value, "owner");
    if (!owner?.passage?.text) report("missing", skill.at);
  },
  // These are the rule's tests. Each states how it differs from a clean skill, and "" marks the whole file.
  examples: {
    valid: [{ title: "An owner", fields: "metadata:\\n  owner: payments" }],
    invalid: [{ title: "No owner", marks: "" }],
  },
});
`;

/** A pack's files, by their path in its folder. `source` is what npm installs there as skillcheck. */
export function packFiles({ name, folder, variable }: NewPack, source: string | undefined): Record<string, string> {
  return {
    ".gitignore": "node_modules/\n",
    "package.json": json({
      name: folder,
      version: "0.0.0",
      private: true,
      type: "module",
      exports: "./src/index.ts",
      scripts: { test: "jiti test/rules.test.ts" },
      devDependencies: { jiti: "^2.7.0", skillcheck: source },
    }),
    "tsconfig.json": json({
      compilerOptions: { strict: true, module: "nodenext", target: "es2023", noEmit: true },
      include: ["src"],
    }),
    "src/index.ts": `import { definePack } from "skillcheck";
import { ownerMissing } from "./rules/owner-missing.js";

export const ${variable} = definePack({
  name: "${name}",
  rules: [ownerMissing],
});
`,
    "src/rules/owner-missing.ts": RULE,
    "test/rules.test.ts": `import { test } from "node:test";
import { testPack } from "skillcheck/testing";
import { ${variable} } from "../src/index.js";

testPack(${variable}, { test });
`,
  };
}
