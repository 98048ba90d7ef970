import { figure, listed, visibleLine, type InstalledSkill, type ListResult, type Standing } from "@skillcheck/core";
import { originOf, outcomeOf, paintedDecision, type ListReportOptions } from "./list-wording.js";
import { styleOf } from "./style.js";

const LABEL_WIDTH = 13;

/** All that is known of each skill in the result, such as the copies that share a name. */
export function skillInFull({ skills, hosts }: ListResult, options: ListReportOptions = {}): string {
  const style = styleOf(options);
  const { shorten = String } = options;
  const line = (label: string, text: string): string => `  ${style.dim(label.padEnd(LABEL_WIDTH))}${text}`;
  const plain = (label: string, text: string): string => line(label, visibleLine(text));

  function linesOf(skill: InstalledSkill): string[] {
    const { name, path, links, origin, description, security, tokens } = skill;
    return [
      `${style.bold(visibleLine(name))}  ${visibleLine(shorten(path))}`,
      plain("Description", description.replace(/\s+/g, " ") || "none"),
      plain("Origin", origin ? originOf(origin) : "not recorded"),
      ...links.map((link) => plain("Also at", shorten(link))),
      line("Security", paintedDecision(skill, style)),
      ...(security?.reasons ?? []).map((reason) => plain("", reason)),
      plain("Tokens", `about ${figure(tokens.listing)} in a listing, and ${figure(tokens.body)} more when it is used`),
      ...hosts.map((host) => plain(host.name, verdictOf(skill.hosts[host.id], name, options))),
    ];
  }
  return skills.map((skill) => `${linesOf(skill).join("\n")}\n`).join("\n");
}

function verdictOf(standing: Standing | undefined, ownName: string, options: ListReportOptions): string {
  if (!standing) return "does not look there";
  const { status, name, characters, cut, isRace, rivals = [] } = standing;
  const { shorten = String } = options;
  const hidden = status === "listed" ? rivals.filter(({ isListed }) => !isListed).map(({ path }) => shorten(path)) : [];
  const parts = [
    outcomeOf(standing, options),
    name !== ownName && `called ${name}`,
    characters > 0 && `${figure(characters)} characters`,
    cut && `over the budget, so its ${cut} would be cut`,
    hidden.length > 0 && `shadows ${listed(hidden)}${isRace ? ", though either may win" : ""}`,
  ];
  return parts.filter(Boolean).join("; ");
}
