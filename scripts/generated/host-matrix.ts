import { figure } from "@skillcheck/core";
import { CASES, CASES_BY_GROUP } from "../../packages/conformance/src/inputs/index.js";
import { readRecord } from "../../packages/conformance/src/matrix.js";
import { HOSTS } from "../../rulepacks/portability/src/index.js";
import { MARKDOWN_NOTICE, type Generator } from "./generated-files.js";

const tableRow = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;

export const generate: Generator = () => {
  const { versions, rows } = readRecord();
  const hosts = HOSTS.filter(({ id }) => id in versions);
  const cellsOf = (title: string): string[] => hosts.map(({ id }) => rows[title]?.[id] ?? "not measured");
  const loadsEverywhere = (title: string): boolean => cellsOf(title).every((cell) => cell === "loads");
  const disputed = CASES.filter(({ title }) => new Set(cellsOf(title)).size > 1);

  const sections = [...CASES_BY_GROUP].flatMap(([group, cases]) => {
    const titles = cases.map(({ title }) => title);
    const table = [
      ["Input", ...hosts.map(({ name }) => name)],
      ["---", ...hosts.map(() => "---")],
      ...titles
        .filter((title) => !loadsEverywhere(title))
        .map((title) => [title, ...cellsOf(title).map((cell) => (cell === "loads" ? cell : `**${cell}**`))]),
    ];
    return [
      `## ${group}`,
      table.map(tableRow).join("\n"),
      `These load everywhere: ${titles.filter(loadsEverywhere).join("; ")}.`,
    ];
  });
  const blocks = [
    MARKDOWN_NOTICE,
    "# What each host accepts",
    `${figure(CASES.length)} small skills were shown to ${hosts.map(({ id, name }) => `${name} ${versions[id]}`).join(", ")}, on Linux. The hosts disagree on ${disputed.length} of them.`,
    "**degraded** means that the host lists the skill, but without the description that its author typed. **dropped** means that it does not list it. The skills installer is handed each skill's own folder.",
    "The inputs are in `packages/conformance/src/inputs`, and `npm run conformance` measures them again. [Hosts](hosts.md) says how skillcheck uses the results.",
    ...sections,
  ];
  return { "docs/what-each-host-accepts.md": `${blocks.join("\n\n")}\n` };
};
