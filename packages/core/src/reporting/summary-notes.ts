import type { Summary } from "../engine/result.js";
import { SEVERITIES } from "../rules/rule.js";
import { figure, listed, plural } from "../text/phrasing.js";

/** "Not shown: 2 suppressed by comments and 5 in the baseline." Empty where nothing was set aside. */
export function setAsideNote({ suppressed, baselined }: Summary): string {
  const parts = [
    suppressed ? `${figure(suppressed)} suppressed by comments` : [],
    baselined ? `${figure(baselined)} in the baseline` : [],
  ].flat();
  return parts.length > 0 ? `Not shown: ${listed(parts)}.` : "";
}

/** "2 skills were ignored; --no-ignore checks them." Empty where none was. */
export function ignoredNote({ ignored }: Pick<Summary, "ignored">): string {
  if (!ignored) return "";
  return `${plural(ignored, "skill was", "skills were")} ignored; --no-ignore checks ${ignored === 1 ? "it" : "them"}.`;
}

/** "Left out by --rule or --ignore: 2 errors and 1 skill." Empty where nothing was. */
export function leftOutNote({ leftOut }: Summary): string {
  const counts = ([...SEVERITIES, "skill"] as const).flatMap((noun) => {
    const count = leftOut?.[`${noun}s`];
    return count ? plural(count, noun) : [];
  });
  return counts.length > 0 ? `Left out by --rule or --ignore: ${listed(counts)}.` : "";
}
