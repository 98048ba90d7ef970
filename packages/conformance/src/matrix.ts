import { readFileSync, writeFileSync } from "node:fs";
import { check, joinPath, memoryTree, type SkillResult } from "@skillcheck/core";
import { HOSTS, portability } from "@skillcheck/pack-portability";
import { CASES, type Case } from "./inputs/index.js";
import { PROBES } from "./probes.js";

/** What each host does with each input. */
export interface Matrix {
  /** By host id. */
  readonly versions: Readonly<Record<string, string>>;
  /** By the input's title, and then by host id. */
  readonly rows: Readonly<Record<string, Readonly<Record<string, string | undefined>>>>;
}

const RECORD = new URL("../record.tsv", import.meta.url);

export const PINNED: Matrix["versions"] = Object.fromEntries(
  HOSTS.flatMap(({ id, version }) => (version ? [[id, version]] : [])),
);

export function readRecord(record = RECORD): Matrix {
  const [[, ...heads] = [], ...lines] = readFileSync(record, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  const hosts = heads.map((head) => head.split("@") as [string, string]);
  const rows = lines.map(
    ([title = "", ...cells]) => [title, Object.fromEntries(hosts.map(([id], index) => [id, cells[index]]))] as const,
  );
  return { versions: Object.fromEntries(hosts), rows: Object.fromEntries(rows) };
}

export function writeRecord({ versions, rows }: Matrix, record = RECORD): void {
  const hosts = Object.entries(versions);
  const lines = [
    ["input", ...hosts.map((host) => host.join("@"))],
    ...Object.entries(rows).map(([title, row]) => [title, ...hosts.map(([id]) => row[id])]),
  ];
  writeFileSync(record, lines.map((line) => `${line.join("\t")}\n`).join(""));
}

/** What skillcheck says of each input, kept in the folder where that host's probe puts it. */
export function predict(): Matrix {
  return { versions: PINNED, rows: Object.fromEntries(CASES.map((input) => [input.title, predictRow(input)])) };
}

function predictRow(input: Case): Matrix["rows"][string] {
  const folders = new Set(Object.values(PROBES).map(({ skillsFolder }) => skillsFolder));
  const verdicts = new Map([...folders].map((folder) => [folder, verdictsIn(folder, input)]));
  return Object.fromEntries(
    Object.entries(PROBES).map(([id, { skillsFolder }]) => [id, verdicts.get(skillsFolder)?.[id]?.status]),
  );
}

function verdictsIn(skillsFolder: string, { files, folder }: Case): SkillResult["hosts"] {
  const tree = memoryTree(
    Object.fromEntries(Object.entries(files).map(([path, file]) => [joinPath(skillsFolder, path), file])),
  );
  const real = tree.realPath(`/${skillsFolder}/${folder}`);
  const { skills } = check(tree, { packs: [portability] });
  return skills.find(({ path }) => joinPath("/", path) === real)?.hosts;
}

/** A line for each cell that differs: "CR line ends, codex: dropped -> loads". */
export function differences(before: Matrix, after: Matrix): string[] {
  const hosts = Object.keys({ ...before.versions, ...after.versions });
  return Object.keys({ ...before.rows, ...after.rows }).flatMap((title) =>
    hosts.flatMap((host) => {
      const [was = "nothing", is = "nothing"] = [before.rows[title]?.[host], after.rows[title]?.[host]];
      return was === is ? [] : [`${title}, ${host}: ${without(was, is)} -> ${without(is, was)}`];
    }),
  );
}

/** A cell can list many skills, of which only those that differ are worth showing. */
function without(cell: string, other: string): string {
  const shared = new Set(other.split(" "));
  return (
    cell
      .split(" ")
      .filter((word) => !shared.has(word))
      .join(" ") || "no other"
  );
}
