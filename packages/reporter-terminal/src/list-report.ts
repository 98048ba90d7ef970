import { figure, groupBy, listed, plural, someOf, visibleLine } from "@skillcheck/core";
import type { Budget, HostListing, InstalledSkill, ListResult, Standing } from "@skillcheck/core";
import stringWidth from "string-width";
import { originOf, outcomeOf, paintedDecision, type ListReportOptions } from "./list-wording.js";
import { styleOf, type Style } from "./style.js";

const NAME_WIDTH = 36;
const CUT_NAMED = 8;
/** A place with this many skills repeats the columns' heads. */
const ROWS_WITH_HEADS = 10;

/** The installed skills by place, with a column for each host, and then each host's listing against its budget. */
export function listReport(result: ListResult, options: ListReportOptions = {}): string {
  const style = styleOf(options);
  const { skills, hosts } = result;
  const blocks =
    skills.length === 0
      ? [
          [
            `No skills are installed for ${listed(
              hosts.map(({ name }) => name),
              "or",
            )}.`,
          ],
          idleLines(result),
        ]
      : [
          ...tableOf(result, options),
          idleLines(result),
          hosts.flatMap((host) => listingLines(host, skills, style)),
          [closingLine(skills, style)],
        ];
  return blocks.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n");
}

function tableOf({ skills, hosts: all }: ListResult, options: ListReportOptions): string[][] {
  const style = styleOf(options);
  const { shorten = String } = options;
  const hosts = all.filter(({ id }) => skills.some((skill) => skill.hosts[id]));
  const heads = ["", ...hosts.map(({ name }) => name.replace(/ (?:Code|CLI)$/, "")), "Security", "Listed", "Used"];
  const cellsOf = (skill: InstalledSkill): string[] => [
    `  ${visibleLine(skill.kind === "command" ? `/${skill.name}` : skill.name)}`,
    ...hosts.map(({ id }) => cellOf(skill.hosts[id], style)),
    paintedDecision(skill, style),
    figure(skill.tokens.listing),
    figure(skill.tokens.body),
  ];
  const rows = [heads, ...skills.map(cellsOf)];
  const widths = heads.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, Math.min(NAME_WIDTH, stringWidth(row[column] ?? ""))), 0),
  );
  const lineOf = (cells: readonly string[]): string =>
    cells
      .map((cell, column) => {
        const padding = " ".repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(cell)));
        return column < heads.length - 2 ? cell + padding : padding + cell;
      })
      .join("  ");

  // A marketplace can make several plugins of one folder.
  const groups = groupBy(skills, (skill) => `${shorten(skill.place)}${pluginLabelOf(skill)}`);
  return [...groups].map(([heading, own], index) => [
    ...(index === 0 || own.length >= ROWS_WITH_HEADS ? [style.dim(lineOf(heads))] : []),
    style.bold(visibleLine(heading)),
    ...own.flatMap((skill) => [
      lineOf(cellsOf(skill)) +
        (skill.origin?.kind === "installer" ? style.dim(`  ${visibleLine(originOf(skill.origin))}`) : ""),
      ...notesOn(skill, options).map((note) => style.dim(`    ${visibleLine(note)}`)),
    ]),
  ]);
}

function pluginLabelOf({ origin }: InstalledSkill): string {
  return origin && origin.kind !== "installer" ? `  (${originOf(origin)})` : "";
}

function cellOf(standing: Standing | undefined, style: Style): string {
  if (!standing) return style.dim("-");
  if (standing.cut) return style.yellow("cut");
  const paint = { listed: style.green, shadowed: style.yellow, off: style.dim, dropped: style.red };
  return paint[standing.status](standing.status);
}

/** One line for all the hosts that do the same, where the table cannot say why. */
function notesOn({ hosts }: InstalledSkill, options: ListReportOptions): string[] {
  const remarkable = Object.values(hosts).filter(
    ({ status, reason, isRace, rivals = [] }) =>
      status !== "listed" || reason !== undefined || (!isRace && rivals.some(({ isListed }) => isListed)),
  );
  return [...groupBy(remarkable, (standing) => outcomeOf(standing, options))].map(
    ([outcome, standings]) => `${standings.map(({ host }) => host).join(", ")}: ${outcome}`,
  );
}

function idleLines({ idlePlugins, hosts }: ListResult): string[] {
  return idlePlugins.map(({ host, name, reason }) =>
    visibleLine(`${hosts.find(({ id }) => id === host)?.name ?? host} takes nothing from ${name}, as ${reason}.`),
  );
}

function listingLines(host: HostListing, skills: readonly InstalledSkill[], style: Style): string[] {
  const { characters, bundledCharacters, budgets } = host;
  const [budget, smaller] = budgets;
  const name = style.bold(host.name);
  if (host.skills === 0) return [`${name} lists none.`];
  const own = bundledCharacters > 0 ? `, with ${figure(bundledCharacters)} for its own` : "";
  const start = `${name} lists ${figure(host.skills)} in ${figure(characters)} characters${own}.`;
  if (!budget) return [`${start} No budget is known.`];

  const verdict = budget.cut.length > 0 ? style.warning("over its budget") : "within its budget";
  const cut = new Set(budget.cut);
  const names = skills.flatMap((skill) => (cut.has(skill.path) ? (skill.hosts[host.id]?.name ?? []) : []));

  return [
    `${start} That is ${verdict} of ${figure(budget.characters)} (${budget.basis}).`,
    ...(cut.size > 0 ? [visibleLine(`  ${lossOf(budget)}: ${someOf(names, CUT_NAMED)}.`)] : []),
    ...(smaller?.cut.length
      ? [`  On ${smaller.basis}, the budget is ${figure(smaller.characters)}. ${lossOf(smaller)}.`]
      : []),
  ];
}

function lossOf({ cut, cuts }: Budget): string {
  return `${plural(cut.length, "skill")} would be ${cuts === "entry" ? "left out" : "cut to the name alone"}`;
}

function closingLine(skills: readonly InstalledSkill[], style: Style): string {
  const count = (isCounted: (skill: InstalledSkill) => boolean, words: string): string[] => {
    const { length } = skills.filter(isCounted);
    return length > 0 ? [`${figure(length)} ${words}`] : [];
  };
  const has = (skill: InstalledSkill, wanted: Standing["status"]): boolean =>
    Object.values(skill.hosts).some(({ status }) => status === wanted);
  const counts = [
    ...count((skill) => has(skill, "shadowed"), "shadowed on some host"),
    ...count((skill) => has(skill, "dropped"), "dropped by some host"),
    ...count(({ security }) => security?.decision === "block", "blocked"),
    ...count(({ security }) => security?.decision === "review", "to review"),
  ];
  const total = `${figure(skills.length)} installed${counts.length > 0 ? `: ${counts.join(", ")}` : ""}.`;
  return `${style.bold(total)} ${style.dim("Listed and Used are in tokens. skillcheck list NAME shows one in full.")}`;
}
