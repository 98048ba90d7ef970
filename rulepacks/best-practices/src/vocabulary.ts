const wordsIn = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const TASK_VERBS = wordsIn(`add adapt adjust analyse analyze annotate answer apply archive ask assess audit author back
  benchmark book browse build bump calculate call capture change check choose clean clone collect combine commit compare
  compile compose compress compute configure connect control convert copy count cover crawl create crop cut debug decode
  define delete deliver deploy describe design detect develop diagnose diff discover display download draft draw drive edit
  emit enable encode encrypt enforce enhance ensure expand explain explore export extend extract fetch fill filter find
  fix flag fold follow forecast format fuzz gather get give grade guide handle harden help implement import improve
  index inspect install interact keep launch learn lint list load look maintain make manage map measure merge model
  monitor move open order parse patch perform pick plan play plot polish port post predict prepare present print process produce
  profile proofread provide provision prune publish pull push query rank read rebase recommend record recover redact reduce refactor refine
  release remove rename render repair replace report research resize resolve restore retrieve return review rewrite run save
  scaffold scan schedule score scrape search select send serve share ship show sign solve sort speed split start store
  submit suggest support sync tag take teach tell test tidy trace track train transcribe transform triage trim troubleshoot tune
  turn understand update upgrade upload view watch work wrap write
  advance advise attach begin brainstorm break bundle cache carry challenge clear close coach conduct confirm consult
  critique derive detach dispatch distil distill enrich establish examine execute expose finish gate greet infer ingest
  interpret interview join label link log match mine mock navigate pack pause pay ping propose prove
  reach reason reconcile reflect register reject remember remind reply reproduce reset respond resume retry
  reveal revert revise route screen secure seed shape shorten sketch speak stage stop stream stress study surface
  switch think toggle translate unlock unpack verify walk weigh
  align catalog catalogue comparison lookup playback replay synthesis`);
/** Endings that make a verb, or the name of an activity, of nearly any word. */
const ACTIVITY =
  /^(?!(?:some|any|every)?things?$|(?:information|collection|convention|documentation|option|version|extension|environment)s?$).{3,}(?:i[sz]e[sd]?|if(?:y|ies)|ates?|ing|tions?|sions?|ysis|ment)$/;
/** A word is a verb by its place: first in a sentence with an object right after it, or after "skill" or "to". */
const VERB_BY_PLACE =
  /(?:^|[.!:] |\b(?:skill|that|which) )(?!(?:all|for|of|in|on|about|just)\b)(?:[a-z-]+ (?:an?|the|your|any|every|up|out)|[a-z-]+[^\Wsiu]s (?!(?:for|of|on|about|and|or|from|in|to|with)\b)\w+)\b|\bto (?!(?:an?|the)\b)\w+ \w/;
const CONVERSION = /\b(?:text|speech|voice|audio|image|video)-to-\w/i;
/** Strips the ending of a noun such as "linter" or "generator", which names a task as a verb does. */
const doerOf = (word: string): string => word.replace(/^(?!help)(.+?)[eo]rs?$/, "$1");

/** Words that could describe any skill at all. */
const GENERIC_WORDS = wordsIn(`a able about accomplish amazing area awesome boost easier enhance excellent guidance
  intelligent optimal people produce quality quick robust service solution streamline topic ultimate across action activity advanced agent ai aid all an and any anything
  appropriate are as ask assist assistance assistant at automate automatically automation basic be best better by can
  capability case claude come common complete complex comprehensive content daily data day deal different do document
  done easily easy effective effectively efficient efficiently etc every everyday everything faster feature file
  flexible for from function functionality general general-purpose generic get good great handle handy has have help helper
  helpful i if improve in information input invoke is issue it item its job just kind lot make manage many me misc
  miscellaneous more much multiple my necessary need nice of offer on operation or other output perform possible
  powerful problem process productive productivity project provide purpose question quickly range related relevant request
  require result run several should simple situation skill smart solve some something sort stuff such support task that the
  their them these they thing this time to tool toolkit type up use useful user utility variety various versatile very want way
  we well what whatever when whenever where which wide will with work workflow you your`);

function isFormOf(words: ReadonlySet<string>, word: string): boolean {
  if (words.has(word)) return true;
  const stem = word.replace(/(?:es|ed|ing|ly)$/, "");
  return [word.replace(/s$/, ""), word.replace(/ies$/, "y"), stem, `${stem}e`].some((form) => words.has(form));
}

/** Unicode character classes are slow to compile, so an ASCII text uses a simpler pattern. */
function wordsOf(text: string): string[] {
  const word = /[^\0-\x7f]/.test(text) ? /[\p{L}\p{N}][\p{L}\p{N}#+-]*/gu : /[a-z\d][a-z\d#+-]*/g;
  return text.toLowerCase().match(word) ?? [];
}

export function namesTask(text: string): boolean {
  const words = wordsOf(text.replaceAll("-", " "));
  return (
    words.some((word) => isFormOf(TASK_VERBS, doerOf(word)) || isFormOf(TASK_VERBS, word) || ACTIVITY.test(word)) ||
    VERB_BY_PLACE.test(text.toLowerCase()) ||
    CONVERSION.test(text)
  );
}

/** Nouns for a store of knowledge or tools, which tell nothing of what is done with it. */
const HOLDER =
  /\b(?:everything|information|knowledge(?: base)?|notes|tips|tricks|docs|documentation|reference|conventions|guidelines|standards|patterns|collection|toolkit|utilities|helpers?|skill|apis?|assistance)$/i;
/** An article opens a noun phrase, and hardly any verb takes "of". */
const OPENS_WITH_NOUN = /^(?:the|our|this is|[\w-]+(?: and [\w-]+)? of|an? \w+ of) /i;
const END_OF_PHRASE = /[,;:(—–]|\.(?:\s|$)| (?:-|about|for|from|in|into|of|on|to|using|via|with) /;

/**
 * Whether the opening phrase plainly names a thing. No list holds every verb, so this is the evidence that a text in
 * which `namesTask` finds no task really has none.
 */
export function opensWithThing(text: string): boolean {
  const [opening = ""] = text.split(END_OF_PHRASE, 1);
  return OPENS_WITH_NOUN.test(text) || HOLDER.test(opening.trimEnd());
}

export function namesDomain(text: string): boolean {
  return wordsOf(text.replace(/['’]s\b/g, "")).some((word) => !isFormOf(GENERIC_WORDS, word));
}

/** The words that open a sentence or follow "to" or "when", with those that commas and "and" join to them. */
const VERB_POSITIONS = /(?<=^|[.!:;] |\b(?:to|when|for|skill|that) )[a-z]+(?:(?:,? (?:and|or) |, )[a-z]+)*/g;
const VERB_ENDING = /^.{3,}(?:i[sz](?:es?|ing)|if(?:y|ies|ying)|(?<!templ|certific)at(?:es?|ing))$/;

/** Whether the text names what the work is done on. Many verbs are nouns too, so a word's place decides. */
export function namesSubject(text: string): boolean {
  const isVerb = (word: string): boolean => isFormOf(TASK_VERBS, word) || VERB_ENDING.test(word);
  return namesDomain(
    text.toLowerCase().replace(VERB_POSITIONS, (run) => run.replace(/[a-z]+/g, (word) => (isVerb(word) ? "" : word))),
  );
}
