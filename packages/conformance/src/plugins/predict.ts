import { check, memoryTree } from "@skillcheck/core";
import { INSTALL_HOSTS, plugins } from "@skillcheck/pack-plugins";
import type { Matrix } from "../matrix.js";
import type { Repository } from "./inputs/repository.js";
import { delivered } from "./measure.js";

export const INSTALL_RECORD = new URL("../../install-record.tsv", import.meta.url);

/** The skills that skillcheck expects each host to deliver from each repository. */
export function predictInstalls(repositories: readonly Repository[]): Matrix {
  const rows = repositories.map((repository) => {
    const { skills } = check(memoryTree(repository.files), { packs: [{ ...plugins, rules: [] }] });
    const cells = INSTALL_HOSTS.map(({ id }): [string, string] => [
      id,
      delivered(repository, (name) =>
        skills.some((skill) => skill.name === name && skill.install?.[id]?.status === "loads"),
      ),
    ]);
    return [repository.title, Object.fromEntries(cells)] as const;
  });
  return {
    versions: Object.fromEntries(INSTALL_HOSTS.map(({ id, version = "" }) => [id, version])),
    rows: Object.fromEntries(rows),
  };
}
