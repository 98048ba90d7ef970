import { SkillcheckError } from "@skillcheck/core";
import type { Matrix } from "../matrix.js";
import type { Sandbox } from "../sandbox.js";
import { repositoryOf, type Repository } from "./inputs/repository.js";
import { INSTALL_PROBES } from "./probes.js";

/** A sound marketplace that is installed with the others. If a host does not list its skill, the probe itself failed. */
const CONTROL = repositoryOf("The control", {}, "control");

/** A host slows down with each plugin in its home. */
const BATCH_SIZE = 50;

/** A cell of the record: the folders of the skills that a host delivered. */
export function delivered({ skills }: Repository, isDelivered: (name: string) => boolean): string {
  const folders = [...skills].filter(([, name]) => isDelivered(name)).map(([folder]) => folder);
  return folders.join(" ") || "none";
}

export async function measureInstalls(
  sandbox: Sandbox,
  repositories: readonly Repository[],
  onBatch: (batch: string) => void,
): Promise<Matrix["rows"]> {
  const rows = {};
  for (let start = 0; start < repositories.length; start += BATCH_SIZE) {
    const batch = repositories.slice(start, start + BATCH_SIZE);
    onBatch(`repositories ${start + 1} to ${start + batch.length} of ${repositories.length}`);
    Object.assign(rows, await measureBatch(sandbox, batch));
  }
  return rows;
}

/** Installs the repositories into one home for each host. */
async function measureBatch(sandbox: Sandbox, repositories: readonly Repository[]): Promise<Matrix["rows"]> {
  const listings = await Promise.all(
    Object.entries(INSTALL_PROBES).map(async ([host, probe]) => {
      const offers = [...repositories, CONTROL].map(({ files, plugins }) => ({
        folder: sandbox.folder(files),
        plugins,
      }));
      const listing = await probe(sandbox.withOneHome(), sandbox.folder({}), offers);
      const isListed = (name: string): boolean => listing.includes(`Lists trains for ${name}.`);
      if (![...CONTROL.skills.values()].every(isListed)) {
        throw new SkillcheckError(`${host} did not install a sound plugin. Has its command or its output changed?`);
      }
      return [host, isListed] as const;
    }),
  );
  return Object.fromEntries(
    repositories.map((repository) => [
      repository.title,
      Object.fromEntries(listings.map(([host, isListed]) => [host, delivered(repository, isListed)])),
    ]),
  );
}
