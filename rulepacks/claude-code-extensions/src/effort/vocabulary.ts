import { definePatterns, type PatternEntry } from "@skillcheck/analysis";

/** Whole words, in any case. */
function words({ source }: RegExp, example: string): PatternEntry {
  return { pattern: new RegExp(String.raw`\b(?:${source})\b`, "i"), example };
}

export const MECHANICAL = definePatterns({
  "a chore": words(
    /commits?|push(?:es)?|syncs?|scaffold(?:s|ing)?|renames?|bumps?|converts?|boilerplate/,
    "Renames files",
  ),
  // These are nouns as often as verbs, so they count only where they open a clause or a sentence.
  formats: words(/(?<=^|[.,] |and )(?:re)?formats?/, "Reads and formats tables"),
  "a chore that opens a sentence": words(
    /(?<=^|\. )(?:install|copy|copie|move|delete|remove|list|print|tag|upload|download|export|sort|send|deploy)s?/,
    "Prints tides",
  ),
});

export const ANALYTIC = definePatterns({
  examining: words(/review(?:s|ing)?|analy[sz](?:e|es|ing|is)|audit(?:s|ing)?|research(?:es|ing)?/, "Reviews charts"),
  sorting: words(/triag(?:e|es|ing)|categori[sz](?:e|es|ing)|classif(?:y|ies)/, "Triages reports"),
  weighing: words(/evaluat(?:e|es|ing)|assess(?:es|ing)?|compar(?:e|es|ing)/, "Compares routes"),
  advising: words(/suggest(?:s|ing)?|recommend(?:s|ing)?|summari[sz](?:e|es|ing)|explain(?:s|ing)?/, "Explains tides"),
  "finding faults": words(
    /debug(?:s|ging)?|diagnos(?:e|es|ing)|troubleshoot(?:s|ing)?|investigat(?:e|es|ing)/,
    "Diagnoses leaks",
  ),
  building: words(
    /refactor(?:s|ing)?|optimi[sz](?:e|es|ing)|implement(?:s|ing)?|design(?:s|ing)?|migrat(?:e|es|ing)/,
    "Refactors code",
  ),
});

export const DEMANDING = definePatterns({
  architecture: words(
    /(?<!, )(?:re-?)?architect(?:s|ing)?|redesign(?:s|ing)?|system design|architectur(?:e|al) (?:decision|review|design)s?/,
    "Records an architecture decision",
  ),
  "designs an architecture": words(/design(?:s|ing)?(?: [\w,-]+){0,4} architectures?/, "Designs a cloud architecture"),
  "many parts at once": words(
    /trade-?offs?|orchestrat(?:e|es|ing)|cross-system|root[ -]cause analysis/,
    "Weighs trade-offs",
  ),
  "a security review": words(
    /threat[ -]model(?:s|l?ing)?|security[ -](?:audit|review|analys[ie]|assessment)s?|attack (?:surface|tree|vector|path)s?/,
    "Writes a threat model",
  ),
  "playing the attacker": words(
    /adversarial(?:ly)?|red[ -]team(?:ing)?|pen(?:etration )?test(?:s|ing)?/,
    "Runs a pentest",
  ),
  "finds vulnerabilities": words(
    /(?:audit|find|hunt|scan|analy[sz]e?|review|detect|identify)(?:s|n?ing)?(?: [\w/,-]+){0,7} vulnerabilit(?:y|ies)/,
    "Scans code for vulnerabilities",
  ),
});

export const ULTRATHINK = definePatterns({ "the keyword": words(/ultrathink/, "Ultrathink first") });

export const EXHAUSTIVE =
  /\b(?:exhaustive(?:ly)?|deep(?:ly)?|comprehensive(?:ly)?|thorough(?:ly)?|audits?|migrat\w+)\b/i;

export const WHOLE_CODEBASE = definePatterns({
  "all of one": words(
    /(?:entire|whole|full) (?:code ?base|repo(?:sitory)?|monorepo)|(?:code ?base|repo(?:sitory)?)-wide/,
    "The whole repository",
  ),
  "more than one": words(/multi-repo|(?:all|multiple|several) repo(?:s|sitories)/, "Several repos"),
  "every part": words(/every (?:file|module|repo(?:sitory)?)/, "Every module"),
});
