import { compareText, countsOf, Skill, skillPathOf } from "@skillcheck/core";
import type { InstalledSkill, ListResult } from "@skillcheck/core";
import { NO_PARSER, type Copy, type Installation } from "./installation.js";

/** An installation as plain data, for the hosts with these ids. It has no security decisions yet. */
export function listOf(installation: Installation, hosts: readonly string[]): ListResult {
  const skills = installation.copies.flatMap((copy) => rowOf(copy, hosts) ?? []);
  // The project's come first, then the home's, then the plugins'.
  const keyOf = ({ scope, origin, place, path }: InstalledSkill): string =>
    `${origin && origin.kind !== "installer" ? 2 : Number(scope === "user")} ${place}\0${path}`;
  return {
    version: 1,
    skills: skills.sort((a, b) => compareText(keyOf(a), keyOf(b))),
    hosts: installation.hosts.filter(({ id }) => hosts.includes(id)),
    idlePlugins: installation.idlePlugins.filter(({ host }) => hosts.includes(host)),
    unread: installation.unread.map(({ path, cause }) => ({ path, cause })),
  };
}

function rowOf({ source, place, origin }: Copy, hosts: readonly string[]): InstalledSkill | undefined {
  const standings = Object.entries(source.standings).filter(([id]) => hosts.includes(id));
  if (standings.length === 0) return undefined;
  const { tree, aliases = [], scope } = source;
  const skill = new Skill(source, NO_PARSER);
  return {
    path: skill.path,
    name: skill.name,
    kind: skill.kind,
    scope,
    place: tree.display(place),
    links: aliases.map((folder) => tree.display(skillPathOf({ ...source, folder }))),
    description: descriptionOf(skill),
    ...(origin && { origin }),
    listedBy: standings.flatMap(([id, { status }]) => (status === "listed" ? id : [])),
    hosts: Object.fromEntries(standings),
    tokens: {
      listing: Math.ceil(Math.max(...standings.map(([, { characters }]) => characters)) / 4),
      body: countsOf(skill.frontmatter.body.text).tokens,
    },
  };
}

/** A command needs none, and hosts then show the start of its text. */
function descriptionOf({ description, kind, frontmatter }: Skill): string {
  const firstLine = kind === "command" ? /\S.*/.exec(frontmatter.body.text)?.[0] : undefined;
  return description?.text ?? firstLine ?? "";
}
