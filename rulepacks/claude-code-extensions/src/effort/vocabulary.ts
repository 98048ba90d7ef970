const anyOf = (...words: readonly string[]): RegExp => new RegExp(String.raw`\b(?:${words.join("|")})\b`, "i");

/** The last group are nouns as often as verbs, so they count only where they open a sentence. */
export const MECHANICAL = anyOf(
  "commits?|push(?:es)?|syncs?|scaffold(?:s|ing)?|renames?|bumps?|converts?|boilerplate|(?<=^|[.,] |and )(?:re)?formats?",
  String.raw`(?<=^|\. )(?:install|copy|copie|move|delete|remove|list|print|tag|upload|download|export|sort|send|deploy)s?`,
);

export const ANALYTIC = anyOf(
  "review(?:s|ing)?|triag(?:e|es|ing)|analy[sz](?:e|es|ing|is)|categori[sz](?:e|es|ing)|classif(?:y|ies)",
  "suggest(?:s|ing)?|recommend(?:s|ing)?|evaluat(?:e|es|ing)|assess(?:es|ing)?|audit(?:s|ing)?|compar(?:e|es|ing)",
  "debug(?:s|ging)?|diagnos(?:e|es|ing)|troubleshoot(?:s|ing)?|investigat(?:e|es|ing)|research(?:es|ing)?",
  "summari[sz](?:e|es|ing)|explain(?:s|ing)?|refactor(?:s|ing)?|optimi[sz](?:e|es|ing)|implement(?:s|ing)?",
  "design(?:s|ing)?|migrat(?:e|es|ing)",
);

export const DEMANDING = anyOf(
  "(?<!, )(?:re-?)?architect(?:s|ing)?|redesign(?:s|ing)?|system design|architectur(?:e|al) (?:decision|review|design)s?",
  String.raw`design(?:s|ing)?(?: [\w,-]+){0,4} architectures?|trade-?offs?|orchestrat(?:e|es|ing)`,
  "threat[ -]model(?:s|l?ing)?|security[ -](?:audit|review|analys[ie]|assessment)s?|attack (?:surface|tree|vector|path)s?",
  "adversarial(?:ly)?|red[ -]team(?:ing)?|pen(?:etration )?test(?:s|ing)?|cross-system|root[ -]cause analysis",
  String.raw`(?:audit|find|hunt|scan|analy[sz]e?|review|detect|identify)(?:s|n?ing)?(?: [\w/,-]+){0,7} vulnerabilit(?:y|ies)`,
);

export const EXHAUSTIVE = anyOf(
  "exhaustive(?:ly)?|deep(?:ly)?|comprehensive(?:ly)?|thorough(?:ly)?|audits?|migrat\\w+",
);
export const WHOLE_CODEBASE = anyOf(
  "(?:entire|whole|full) (?:code ?base|repo(?:sitory)?|monorepo)|(?:code ?base|repo(?:sitory)?)-wide|multi-repo",
  "(?:all|multiple|several) repo(?:s|sitories)|every (?:file|module|repo(?:sitory)?)",
);
