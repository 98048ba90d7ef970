import { basename } from "node:path";
import { memoryTree } from "@skillcheck/core";
import { installationOf, listOf, type Machine } from "@skillcheck/installed";
import { PROFILES } from "@skillcheck/pack-portability";
import { MARK, ROOT, type Home } from "./home.js";

export const PLACES_RECORD = new URL("../../places-record.tsv", import.meta.url);
export const LISTING_HOSTS = PROFILES.filter(({ places, version }) => places && version).map(({ id }) => id);

/** A cell of the record: the copies that have these descriptions. Where a race decides, only their names. */
export function cellOf(host: string, descriptions: readonly string[]): string {
  const isRace = PROFILES.find(({ id }) => id === host)?.places?.takes === "race";
  const paths = descriptions.flatMap((description) => MARK.exec(description)?.[1] ?? []);
  return (isRace ? paths.map((path) => basename(path)) : paths).sort().join(" ") || "none";
}

/** What `list` says of a home, by host. */
export function predictHome(home: Home, machine: Machine): Record<string, string> {
  const { hosts = LISTING_HOSTS, asksOfBudget } = home;
  const { skills } = listOf(installationOf(machine), hosts);
  const cellFor = (host: string): string => {
    const chosen = skills.filter(({ hosts: { [host]: standing } }) =>
      asksOfBudget ? standing?.characters && !standing.cut : standing?.status === "listed",
    );
    return cellOf(
      host,
      chosen.map(({ description }) => description),
    );
  };
  return Object.fromEntries(LISTING_HOSTS.map((host) => [host, hosts.includes(host) ? cellFor(host) : "-"]));
}

/** A home as it is before any host has run in it. */
export function inMemory({ files, cwd = "project", env = {} }: Home): Machine {
  const tree = memoryTree(Object.fromEntries(Object.entries(files).map(([path, file]) => [`${ROOT}/${path}`, file])));
  return { tree, cwd: `${ROOT}/${cwd}`, home: `${ROOT}/home`, env };
}
