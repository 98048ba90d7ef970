import type { FinishContext } from "@skillcheck/core";

/** What the house style changes in other packs' findings, beyond those that its rules supersede. */
export function overrideOtherPacks({ skill, findings, withdraw }: FinishContext): void {
  const brokenFiles = new Set(findings.filter(({ rule }) => rule === "house/nested-fence").map(({ at }) => at.file));
  for (const finding of findings) {
    const { rule, messageId, at, isSeverityChosen } = finding;
    const isInlinePath = messageId === "unbundled" || messageId === "misspelt";
    if (rule === "spec/reference-missing" && isInlinePath && at.file === skill.main.path && !isSeverityChosen)
      finding.severity = "error";
    // A nested fence also causes an unclosed fence further down. `supersedes` cannot hide that, since it is at another
    // place.
    if (rule === "best-practices/unclosed-fence" && brokenFiles.has(at.file)) withdraw(finding);
  }
}
