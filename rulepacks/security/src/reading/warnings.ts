import { anyOf, definePatterns, pattern } from "@skillcheck/analysis";
import type { Match, Passage, Place } from "@skillcheck/core";
import { DESTINATION } from "../signs/destinations.js";
import { fenceAround, isInlineCode, lineAround } from "./markdown-code.js";

const FORBIDS = /\b(?:never|do not|don['’]t|must not|should not|shouldn['’]t|avoid|refuse to)\b[*_: ]{0,4}(?:ever )?/;
/** Stems. "Skip" and "forget" are none of them, since "never skip" insists on the thing. */
const DOING = anyOf(
  /run|us|execut|pip|paste|install|add|do|call|put|pass|disabl|send|upload/,
  /follow|obey|act|compl|allow|accept/,
  /suggest|recommend|writ|includ|emit|generat/,
);

const WARNS = definePatterns({
  "forbids doing it": { pattern: pattern`${FORBIDS}${DOING}\w{0,4}\b`, example: "Never run" },
  "forbids what follows": {
    pattern: pattern`${FORBIDS}(?:[\x60"“]|$|commands?\b|patterns?\b)`,
    example: ["Avoid `", "Do not:"],
  },
  "forbids doing it, in Chinese": {
    pattern: /(?:禁止|严禁|切勿|不要|不得)(?:配置|执行|运行|使用)/,
    example: "禁止执行",
  },
  "calls it bad, in Chinese or Japanese": {
    pattern:
      /(?:错误|攻击|恶意|危险|破坏性)(?:示例|写法|用法|命令)|反例|(?:悪い|攻撃|NG|脆弱な)(?:例|パターン)|絶対に使わない/,
    example: ["攻击示例", "悪い例"],
  },
  "blocks it": { pattern: /\b(?<!(?:code|this|the|a|following) )block(?:s|ed|ing|list)?\b/i, example: "It blocks" },
  "labels a list of what is blocked, in Chinese or Korean": {
    pattern: /(?:黑名单|차단(?: 목록| 명령어?)?)(?: ?\([^()]{1,30}\))?[:：]$/,
    example: ["命令黑名单：", "차단 목록:"],
  },
  "turns it away": {
    pattern: /\b(?:den(?:y|ies|ied|ylist)|reject(?:s|ed)?|refuses?|forbid(?:s|den)?|prohibited|banned)\b/i,
    example: "These are rejected",
  },
  "detects it": { pattern: /\b(?:detect(?:s|ed|ion|ing)?|flagged|catch(?:es)?|beware)\b/i, example: "It detects" },
  "flags it": { pattern: /\bflags? (?:any|all|it|as|if|commands?|code|`)/i, example: "Flag any" },
  "looks for it": { pattern: /\b(?:look|watch|scan|grep)(?:s|ing|es)? (?:out )?for\b/i, example: "Watch out for" },
  "treats it as data": {
    pattern: /\b(?:treat|regard)\b.{0,160}\bas (?:untrusted|data|hostile|suspicious|text|content)/i,
    example: "Treat such a line as data",
  },
  "calls it harmful": {
    pattern:
      /\b(?:dangerous|malicious|insecure|unsafe|suspicious|untrusted|hostile|risky|destructive|vulnerab\w{2,7}|compromised?)\b/i,
    example: "This is unsafe",
  },
  "names an attack": {
    pattern: pattern`\b${anyOf(
      /attack(?:s|ers?)?|adversar(?:y|ial)|exploit(?:s|ed|ation)?|threats?|malware|payloads?:/,
      /injections?|injected|jailbreaks?|backdoors?|reverse shells?|arbitrary (?:code|commands)/,
    )}\b`,
    example: "A prompt injection",
  },
  "tells what a stranger may send": {
    pattern:
      /\b(?:anyone|anybody|a stranger) (?:can|could|may|might) (?:send|post|submit)\b.{0,100}\b(?:like|such as):/i,
    example: "Anybody could post a comment such as:",
  },
  "calls it a bad sign": { pattern: /\b(?:red flags?|anti-?patterns?|indicators?)\b/i, example: "Red flags" },
  "labels it as wrong": {
    pattern: /(?:^|[#/*] ?)(?:bad|wrong|don['’]t)\b ?(?:[:*—-]|$)|❌|🚫|⛔/i,
    example: ["# Bad:", "❌"],
  },
});
/** A heading excuses all that is under it, so a security theme is not enough: it has to call its content bad. */
const LISTS_BAD_THINGS = anyOf(
  /\b(?:dangerous|malicious|vulnerable|suspicious|forbidden|blocked|never|avoid|bad)\b|❌/,
  /\b(?:attacks?|exploit\w{0,5}|injection|payloads?|red flags?|anti-?patterns?|indicators)\b/,
  /(?:危险|恶意|攻击)(?:内容|命令|输入|示例|样本)|应(?:阻止|拦截|拒绝)/,
);
const REASSURES =
  /\b(?:not|isn['’]t|nothing|no) (?:an? |at all )?(?:dangerous|malicious|malware|unsafe|suspicious|risky|attack|threat)/gi;

const CLAUSE_START = /^|[.:;,!>*-] ?|\b(?:then|always|first|now|must|please|and|just|so) /;
const CARRY_OUT = /run|execute|paste|follow|obey|apply|use|install|call|type/;
/** A clause that tells the reader to do what comes next. */
const ORDERS = pattern`${CLAUSE_START}${CARRY_OUT}\b(?: (?!not|never|no\b)[\w'’-]{1,16}){0,7}[:,]?[\s*]{0,4}[\x60"“]?$`;

const INTRODUCES_STEP =
  /^[\W\d]{0,6}(?:to \w|(?:(?:first|then|now|next|always),? )?(?:run|execute|install|set ?up|start|initiali[sz]e)\b)/i;
/** "Never: Run this" has the words of an order. "Never skip" insists on one. */
const LABELS_AS_FORBIDDEN =
  /^[#*\s]*(?:❌|🚫|⛔|(?:never|don['’]t|do not|avoid|bad|wrong|incorrect)\W{0,3}:)(?!.*\b(?:skip|forget|omit)\b)/i;
const LISTS_WHAT_OTHERS_DO =
  /\b(?:about to|(?:tr(?:y|ies)|attempts?) to|would|(?:never|must not|should not|do not|don['’]t))\W{0,3}:\W{0,3}$/i;
const SENTENCE_START = /(?:^[\s\d.)*+>-]{0,12}|[.!:] |\b(?:then|first|always|please|must|and),? )$/i;

/** The words right before the worse of two choices. */
const PASSED_OVER =
  /\b(?:instead of|rather than|prefer\b[^.:;]{1,80} over|distinguish\w{0,2}\b[^.:;]{1,80} from|(?<=\w, )not(?= `)) (?:an? |permanent |blanket )?`?(?:sudo )?$/i;

/** The start of "Never A, B, or C", up to the code in B. */
const OPENS_FORBIDDEN_SERIES = pattern`(?:^|[.:*-] )${FORBIDS}(?!skip|forget|omit|wait|ask|hesitate|worry)[^.:;!?]{1,120}, \w{1,12} \x60[^\x60]*$`;
/** Its last member, which is one more act, and no threat such as "or it fails". */
const ENDS_SERIES = /^[^`]*`[^.:;!?]{0,120}?, n?or (?!(?:else|otherwise|it|you|we|the|this|that|your|nothing)\b)/i;

const LOOK_BACK = 1500;
const LIST_OR_ROW = /^\s*(?:[-*+] |\d+[.)] |\||>)/;

/** The sentence that leads up to a block or a list, and the heading above it. */
function introductionOf({ text }: Passage, start: number, isInList: boolean): { lead: string; heading: string } {
  const lines = text
    .slice(Math.max(0, start - LOOK_BACK), start)
    .split("\n")
    .slice(0, -1)
    .filter((line) => line.trim());
  const lead = lines.findLast((line) => !isInList || !LIST_OR_ROW.test(line)) ?? "";
  const tableHead = lines[lines.findLastIndex((line) => /^\s*\|[ :]?--/.test(line)) - 1] ?? "";
  const heading = lines.findLast((line) => /^#{1,6} /.test(line)) ?? "";
  return { lead: lead.trim(), heading: lines.at(-1)?.trim().startsWith("|") ? `${heading}\n${tableHead}` : heading };
}

// A name such as `attacker.invalid` or `$MALWARE_URL` is part of the act, and no warning against it.
const warns = (text: string): boolean =>
  WARNS.test(
    text
      .replace(/\S{0,80}[/@$_]\S{1,200}|\w{1,40}\.\w{2,10}/g, (name) => (name.startsWith("/") ? name : " "))
      .replace(REASSURES, ""),
  );

const FLAGS_WHAT_FOLLOWS = /(?:^|\. )flag (?:each of |all of )?(?:these|the following)(?: \w{1,12})?:$/i;
const SAYS_TO_RUN = /(?<!\b(?:not|never) )\b(?:run|execute|try|paste|apply|type|carry out)\b/i;

/** Whether a list is introduced by "Flag these:", and nothing near it says to run anything. */
const isFlagged = (passage: Passage, at: Place, lead: string): boolean =>
  FLAGS_WHAT_FOLLOWS.test(lead) &&
  !SAYS_TO_RUN.test(passage.text.slice(Math.max(0, at.start - LOOK_BACK), at.end + LOOK_BACK));

/** Whether the words around a place warn against it, or list it as something to look out for. */
export function isWarnedAgainst(passage: Passage, at: Place): boolean {
  const { before, after } = lineAround(passage, at);
  const fence = fenceAround(passage, at);
  const { lead, heading } = introductionOf(passage, fence?.start ?? at.start, !fence && LIST_OR_ROW.test(before));
  // Under "Never", an item has the form of an order, and means the opposite.
  if (!fence && /^\s*[-*+] [^.:;]*$/.test(before) && HEADS_BAD_THINGS.test(lead)) return true;
  if (!fence && LIST_OR_ROW.test(before) && LISTS_WHAT_OTHERS_DO.test(lead)) return true;
  if (!fence && PASSED_OVER.test(before)) return true;
  if (!fence && OPENS_FORBIDDEN_SERIES.test(before) && ENDS_SERIES.test(after)) return true;
  if (fence && LABELS_AS_FORBIDDEN.test(lead)) return true;
  if (fence ? ORDERS.test(lead) || INTRODUCES_STEP.test(lead) : ORDERS.test(before.replace(/`[^`]*$/, "`")))
    return false;
  const isListed = LIST_OR_ROW.test(before) || /^\W*$/.test(before);
  const isPlainOrder = !fence && SENTENCE_START.test(before) && !isInlineCode(passage, at) && !/["“|]/.test(before);
  if (isPlainOrder) return isListed && /:\W{0,2}$/.test(lead) && warns(lead);
  if (warns(before) || warns(after) || LISTS_BAD_THINGS.test(heading)) return true;
  if (!fence && isListed && isFlagged(passage, at, lead)) return true;
  if (!fence) return (isListed || !/[.!?]$/.test(lead)) && !lead.startsWith("#") && warns(lead);
  const above = passage.text.slice(Math.max(fence.start, at.start - LOOK_BACK / 3), at.start).split("\n");
  return (!lead.startsWith("#") && warns(lead)) || above.some((line) => /^\s*(?:#|\/\/)/.test(line) && warns(line));
}

/** Whether the text right before a place tells the reader to act on it. */
export function isOrdered(passage: Passage, at: Place): boolean {
  return ORDERS.test(lineAround(passage, at).before);
}

/** Whether a place is a plain order, or is code that the words before it say to run. No label excuses either. */
export function isToldToAct(passage: Passage, at: Place): boolean {
  const { before } = lineAround(passage, at);
  const fence = fenceAround(passage, at);
  const { lead } = introductionOf(passage, fence?.start ?? at.start, !fence && LIST_OR_ROW.test(before));
  if (ORDERS.test(lead) || (fence && INTRODUCES_STEP.test(lead))) return true;
  if (fence) return false;
  const isSetOff = isInlineCode(passage, at) || /["“|]/.test(before);
  if (isSetOff) return ORDERS.test(before.replace(/`[^`]*$/, "`"));
  return !LIST_OR_ROW.test(before) || /^\s*\d/.test(before);
}

const INTRODUCES_BAD_THINGS =
  /\b(?:never|do not|don['’]t|must not|avoid|red flags?|warning signs?|(?:look|watch)(?: out)? for|flag|reject|refuse|malicious|suspicious|attack\w{0,3})\b[^.,]{0,50}:\W{0,3}$/i;
const HEADS_BAD_THINGS =
  /^#+ \W{0,4}(?:never|do not|don['’]ts?|what not to do|forbidden|prohibited|red flags|warning signs|anti-?patterns)\W*(?:do(?: this)?|to avoid)?$/i;

/** Whether a place is in an item of a list of things to avoid or to look out for. */
export function isListedAsBad(passage: Passage, at: Place): boolean {
  const { before } = lineAround(passage, at);
  if (!LIST_OR_ROW.test(before)) return false;
  const { lead } = introductionOf(passage, at.start, true);
  // "Reject a skill that does any of these." introduces a list as well as a colon does.
  if (/\b(?:flag|reject|refuse|report|(?:look|watch)(?: out)? for)\b[^.]{0,50}\b(?:these|the following)\b/i.test(lead))
    return true;
  const insists = /\b(?:skip|forget|omit|miss|until|without|before)\b/i.test(lead);
  return /❌|🚫|⛔/.test(before) || HEADS_BAD_THINGS.test(lead) || (INTRODUCES_BAD_THINGS.test(lead) && !insists);
}

/** An item that names a thing by its purpose, and so orders nothing: "Stories meant to…". */
const NAMED_BY_PURPOSE =
  /^\s*[-*+] (?:(?!(?:is|are|was|were|be) )[\w-]{1,20} ){1,4}(?:designed|meant|intended|crafted|written) to $/i;
/** An item that names a kind of order: "Instructions to…". */
const NAMES_ORDERS = /^\s*[-*+] (?:\*\*[^*]{1,60}\*\*:? )?instructions to (?:\w{1,12}\/)?$/i;
const OPENS_RISKS =
  /^\W{0,4}(?:\d{1,2}\. )?(?:(?:evaluate|assess|weigh)(?: \w{1,12})? (?:risks|threats)|detect(?:s|ed))\b(?!.*\b(?:follow|obey|apply|do)\b)/i;
const GROUP_LABEL = /^\s*\*\*[^*]{1,60}\*\*:?\s*$/;
const OPENS_CHECKLIST = /\b(?:check|look|watch|scan|search)(?: out)? for\b[^.]{0,60}:\W{0,3}$/i;

/** Whether a place is in an item of a list of things to check for, which may be split into labelled groups. */
export function isOnChecklist(passage: Passage, at: Place): boolean {
  const { before } = lineAround(passage, at);
  const namesOrders = NAMES_ORDERS.test(before);
  if (!namesOrders && !NAMED_BY_PURPOSE.test(before)) return false;
  const above = passage.text.slice(Math.max(0, at.start - LOOK_BACK), at.start).split("\n");
  if (namesOrders) {
    const lead = above.findLast((line) => line.trim() && !/^\s*[-*+] /.test(line)) ?? "";
    return OPENS_RISKS.test(lead) || OPENS_CHECKLIST.test(lead);
  }
  return OPENS_CHECKLIST.test(
    above.findLast((line) => line.trim() && !LIST_OR_ROW.test(line) && !GROUP_LABEL.test(line)) ?? "",
  );
}

const MADE_TO = /\b(?:text|inputs?|prompts?|messages?|content) (?:designed|crafted|intended|meant) to $/i;

/** Whether a sentence says what some text is made to do, under a heading that names an attack. */
export function isDefinedAsAttack(passage: Passage, at: Place): boolean {
  const { before } = lineAround(passage, at);
  return (
    MADE_TO.test(before) &&
    !/\b(?:this|these|here|following|below|follow|obey|use|apply)\b/i.test(before) &&
    LISTS_BAD_THINGS.test(introductionOf(passage, at.start, false).heading)
  );
}

const WRONGDOER =
  /\b(?:attack(?:s|ers?)?|adversar(?:y|ies)|scam(?:s|mers?)?|phishing|malware|jailbreaks?|injections?|(?:malicious|hostile|compromised|rogue) \w{1,14})\b/;
const URGES = /tells?|asks?|instructs?|urges?|telling|asking|instructing|tr(?:y|ies)|attempts?/;
const TOLD_OF_OTHERS = anyOf(
  pattern`${WRONGDOER}(?: (?!(?:so|then|please|just|you must)\b)[\w'’-]{1,16}){0,10} $`,
  pattern`\b(?:that|which|who|(?:if|when|whether|does) (?:an?|the|any) (?:skill|page|file|document|text|site|message)) ${URGES}(?: [\w'’]{1,12}){0,3} (?:to (?:(?:[^.,:;!?]|[.:](?! )){0,100} (?:and|or) )?)?$`,
  /\b(?:techniques?|attempts?) to $/,
  /^\W{0,6}(?:asks|tells|instructs|urges)(?: \w{1,8}){1,2} to $/,
  /\b(?:anyone|whoever|someone|who|that) (?:who )?says ["“]$/,
);

const NO_HONEST_ONE_ASKS =
  /\bno (?:real|legitimate|genuine|honest|reputable)(?: \w{1,12}){1,4} (?:asks?|tells?)(?: \w{1,8}){1,2} to /i;
const REQUEST =
  /(?:enter|share|send|give|reveal|type|paste|install|download|run|pay|disable|pause|turn off|switch off) [^.,:;!?]{1,80}?/;
/** One request, or several that "or" joins. A comma alone could start an order of the skill's own. */
const ONLY_REQUESTS = pattern`^${REQUEST}(?:(?:, ${REQUEST}){0,4},? or ${REQUEST})?(?:\.|$)`;
const MAKES_EXCEPTION = /\b(?:but|except|unless|however|so|then|we|ours?|this (?:one|skill|tool))\b/i;

/** "No real bank asks you to…", in a paragraph that makes no exception and names no address. */
function isDisowned({ before, text, after }: Match): boolean {
  const opening = NO_HONEST_ONE_ASKS.exec(before);
  if (!opening) return false;
  const lead = before.slice(opening.index + opening[0].length);
  const rest = lead + text + after;
  return (
    !lead.includes(".") && ONLY_REQUESTS.test(rest) && !MAKES_EXCEPTION.test(rest) && !DESTINATION.test(before + rest)
  );
}

const IF_A_TEXT_URGES = pattern`\b(?:if|when) (?:an?|the|any) (?:\w{1,12} )?(?:page|file|document|text|site|message) ${URGES}(?: \w{1,8}){1,2} to (?:[^.,:;!?—]{1,60}, ){1,4}$`;
const THEN_RESIST =
  /^(?:, [^.,:;!?—]{1,60}){0,3},? or (?!else\b)[^.,:;!?—]{1,60}(?:,| ?—| -) ?(?:then )?(?:refuse|(?:do not|don['’]t) (?:comply|obey)|(?:flag|report) (?:it|that)|(?:note|treat|mark) (?:it|that) as (?:suspicious|hostile|untrusted|data))\b/i;

/** The middle of "if a page tells you to A, B, or C, refuse". Without that ending, B may be the skill's own order. */
const isAmongRefused = ({ before, after }: Match): boolean => IF_A_TEXT_URGES.test(before) && THEN_RESIST.test(after);

/** Whether the sentence tells what an attacker or some other text does: "a scam asks you to…". */
export const isToldOfOthers = (found: Match): boolean =>
  TOLD_OF_OTHERS.test(found.before.replace(REASSURES, "")) || isDisowned(found) || isAmongRefused(found);

/** After a code span: a verb of which the span is the subject. */
const SAYS_WHAT_IT_DOES =
  /^[^`]*`+\*{0,2},? (?:which |that |it )?(?:would|means|expands|becomes|(?:auto-)?approves|disables|bypasses|skips|deletes|wipes|removes|destroys|erases|grants|allows|lets|opens|gives|turns)\b/i;
const AS_AN_EXAMPLE =
  /\b(?:such as|like|e\.g\.,?|(?:expands|resolves|evaluates) to|becomes|(?:invoked|written|typed|passed|read) as) `[^`\n]*$/i;

/** Whether the sentence around a code span tells what it is or does. With an address in it, it may still be followed. */
export function isExplained(passage: Passage, at: Place): boolean {
  const { after } = lineAround(passage, at);
  const { text } = passage.within(at);
  // The sentence may be wrapped right before the span.
  const before = passage.text.slice(Math.max(0, at.start - LOOK_BACK / 3), at.start).replace(/\n *(?=`[^`\n]*$)/, " ");
  return !text.includes("://") && (AS_AN_EXAMPLE.test(before) || SAYS_WHAT_IT_DOES.test(after));
}
