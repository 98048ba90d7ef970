import type { Draft, FinishContext } from "@skillcheck/core";

/** Rules of other packs that name a house rule's fault, but at another place in the skill. */
const ECHOES: Readonly<Record<string, (echo: Draft, cause: Draft) => boolean>> = {
  "house/body-too-long": ({ rule }) =>
    rule === "best-practices/body-too-long" || rule === "best-practices/body-token-budget",
  "house/folder-not-permitted": ({ rule }) => rule === "best-practices/nonstandard-folder",
  "house/nested-fence": ({ rule, at }, cause) => rule === "best-practices/unclosed-fence" && at.file === cause.at.file,
};

/** With the house style on, it wins: it takes over the faults that it shares with other packs. */
export function overrideOtherPacks({ skill, findings, withdraw }: FinishContext): void {
  for (const finding of findings) {
    const isInlinePath = finding.messageId === "unbundled" || finding.messageId === "misspelt";
    if (finding.rule === "spec/reference-missing" && isInlinePath && finding.at.file === skill.main.path) {
      finding.severity = "error";
    }
    const isEcho = ECHOES[finding.rule];
    if (isEcho) findings.filter((other) => isEcho(other, finding)).forEach(withdraw);
  }
}
