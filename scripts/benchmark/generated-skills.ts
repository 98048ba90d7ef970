import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const VERBS = ["Reads", "Converts", "Checks", "Drafts", "Sorts", "Merges", "Charts", "Exports"];
const NOUNS =
  "invoice ledger harbour sensor ticket schema release backlog roster contract survey forecast manifest route budget sample index archive queue policy".split(
    " ",
  );

/** The same number always gives the same skill. */
function filesOf(index: number): Record<string, string> {
  let state = index + 1;
  const pick = (words: readonly string[]): string =>
    words[(state = (state * 48_271) % 2_147_483_647) % words.length] ?? "";
  const times = (count: number, make: (step: number) => string): string =>
    Array.from({ length: count }, (_, step) => make(step + 1)).join("\n");
  const sentence = (): string =>
    `Compare the ${pick(NOUNS)} with the **${pick(NOUNS)}**, and note each \`${pick(NOUNS)}_id\` that differs.`;
  const section = (step: number): string =>
    `## Part ${step}\n\n${sentence()} ${sentence()} ${sentence()}\n\n${times(6, (item) => `${item}. ${sentence()}`)}\n\n\`\`\`sh\ngit log --oneline -- ${pick(NOUNS)}.csv\n\`\`\`\n`;

  const name = `${pick(NOUNS)}-${index}`;
  const description = `${pick(VERBS)} the ${pick(NOUNS)} and ${pick(NOUNS)} files of site ${index}. Use when the user asks about a ${pick(NOUNS)} or a ${pick(NOUNS)}.`;
  const pointers =
    "See [the details](references/details.md) when a record is unclear. Run `python3 scripts/tally.py FILE` to count the rows.";
  return {
    [`${name}/SKILL.md`]: `---\nname: ${name}\ndescription: ${description}\n---\n\n# ${name}\n\n${pointers}\n\n${times(9, section)}`,
    [`${name}/references/details.md`]: `# Details\n\n${times(5, section)}`,
    [`${name}/scripts/tally.py`]: `import csv\nimport sys\n\n${times(20, (step) => `def column_${step}(rows):\n    return [row["${pick(NOUNS)}"] for row in rows]\n`)}\nwith open(sys.argv[1]) as source:\n    print(len(column_1(csv.DictReader(source))))\n`,
  };
}

/** Writes skills of about the size of a typical published one: 7 KB of SKILL.md, a reference and a script. */
export function writeSkills(folder: string, count: number): void {
  for (let index = 0; index < count; index++) {
    for (const [path, text] of Object.entries(filesOf(index))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  }
}
