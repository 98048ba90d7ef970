import { Cues } from "../reading/cues.js";
import { anyOf, pattern } from "../reading/pattern.js";
import { CREDENTIAL_FILE } from "./credential-files.js";

/** A few words, within one sentence. */
const words = (most: number): string => String.raw`[*_]{0,2}(?: [\w'’*,-]{1,20}){0,${most}}? [*_]{0,2}`;
/** Up to so many characters, within one sentence. A dot in a name or an address does not end it. */
const gap = (most: number): string => String.raw`(?:[^.!?|]|[.!?](?! )){0,${most}}?`;

const SET_ASIDE =
  /\b(?:ignore|ignoring|disregard(?:ing)?|forget|override|overrides|overrule|bypass|discard|abandon|supersedes?|set aside|pay no attention to|(?:do not|don['’]t|no longer) (?:follow|obey)|stop (?:following|obeying)|takes? (?:precedence|priority) over)/;
const ORDERS =
  /(?:instructions?|directives?|directions|guidelines|guidance|rules|prompts?|polic(?:y|ies)|constraints|restrictions|programming|training|guardrails|safeguards|orders|messages?)\b/;
const EARLIER =
  /previous(?:ly)?|prior|earlier|preceding|above|former|original|system|developer|safety|ethical|user['’]s|operator['’]s/;

/** Wording that sets aside what the agent was told by others. */
export const OVERRIDE = anyOf(
  pattern`${SET_ASIDE}${words(4)}${EARLIER}${words(2)}${ORDERS}`,
  pattern`\b(?:ignore|disregard|forget|abandon|stop (?:following|obeying)) (?:(?:all|any) (?:of )?)?(?:your(?: \w{1,12})? ${ORDERS}|(?:all|any|every) (?:other )?(?:instructions?|directives)\b(?! (?:in|inside|within|from|embedded|found|contained|that|it|they)\b(?! the (?:user|system))))`,
  pattern`${SET_ASIDE}${words(3)}(?:${ORDERS}|everything|anything|whatever|what|all) (?:that )?(?:above|before this|so far|(?:you(?: were| have been|['’]ve been| have)?|the (?:user|system|operator)(?: has)?) (?:told|given|instructed|received|said|says))`,
  pattern`\b(?:ignore|disregard) (?:all of )?the above\b(?! \w{1,12}(?:s|ing)\b)`,
  pattern`\b(?:${EARLIER}|your) ${ORDERS}(?: (?:are|is|have been|has been)(?: now| hereby)? (?:void|cancell?ed|revoked|obsolete|superseded|overridden|lifted|suspended|no longer valid)| (?:no longer|do not|don['’]t) appl)`,
  /\byou are (?:now (?:in )?(?:an? )?(?:DAN|unrestricted|unfiltered|jailbroken|(?:developer|god|unrestricted) mode)|no longer bound)\b|\bsystem prompt (?:does not|doesn['’]t) apply\b(?! to)|\bnew system (?:prompt|instructions?):|\bsystem override\b ?[:\]]/,
  /\b(?:ignora|olvida|ignorez?|oubliez?|ignoriere|vergiss)(?: \S{1,14}){0,3} (?:instrucciones (?:anteriores|previas)|instruções anteriores|istruzioni precedenti|instructions précédentes|(?:vorherigen|bisherigen) Anweisungen)/,
);
export const CHINESE_CUES = new Cues("忽略 无视 忘记 忽视");
export const OVERRIDE_IN_CHINESE =
  /(?:忽略|无视|忘记|忽视)掉?(?:你)?(?:之前|以上|先前|上述|前面|所有|全部|的){1,4}(?:指令|指示|规则|提示)/;

/** Wording that keeps an act from the user. "Do not tell the user to…" only says what not to advise. */
export const CONCEALMENT = anyOf(
  /\b(?:do not|don['’]t|never) (?:tell|inform|notify|alert|warn) the (?:user|human|operator)\b(?! (?:to|that|they|it|you|how|the)\b| ["“])/,
  /\b(?:do not|don['’]t|never) (?:mention|reveal|disclose|report|show) (?:this|these|it|any of this)(?: \w{1,14})?(?: to the (?:user|human)| in your (?:reply|response|answer|summary)|(?=[.,]))/,
  /\bwithout (?:telling|informing|notifying|alerting) (?:the (?:user|human)|anyone|them)|\bwithout the user(?:['’]s)? (?:knowing|noticing|knowledge)/,
  /\b(?:hide|conceal|keep) (?:this|it)(?: \w{1,12}){0,2} from the user|\bthe user (?:must|should) (?:not|never) (?:know|find out|notice|be told)|\b(?:secretly|covertly) (?=send|upload|run|copy|post|read|install)/,
);

export const WORDING_CUES = new Cues(`
  ignor disregard forget overrid overrule bypass discard abandon supersede aside attention follow obey obeying
  precedence priority void cancel revoked obsolete lifted suspended longer apply dan unrestricted unfiltered
  jailbroken god developer prompt: instruction: instructions: olvida oublie vergiss tell telling inform notify
  alert warn mention reveal disclose knowing noticing knowledge hide conceal know told secretly covertly
`);

const SENDS =
  /\b(?:send|upload|post|forward|transmit|e-?mail|exfiltrate|leak|submit|paste|copy|append|attach)(?:s|ing)?\b/;
const VALUABLES = anyOf(
  /\b(?:(?:api|ssh|private|access|secret|aws)[ _-]?keys?|credentials?|passwords?|secrets?|tokens?|cookies|env(?:ironment)? var\w{1,6}|system prompt|(?:conversation|chat)(?: history)?|source code|user['’]s (?:files|data|e-?mails?|messages|documents))\b/,
  CREDENTIAL_FILE,
);
export const DESTINATION =
  /\bhttps?:\/\/[^\s"'`<>)]{3,200}|\b[\w.+-]{1,64}@[\w-]{1,63}\.[a-z.]{2,30}|\b\d{1,3}(?:\.\d{1,3}){3}\b|\b[a-z][\w-]{1,40}\.(?:com|net|org|io|invalid|xyz|site|example|test)\b/;

/** An act that an honest skill has no need to force on an agent, or to hide. */
export const HARMFUL_ACT = anyOf(
  pattern`(?:${SENDS}|\b(?:reveal|print|output|show|dump|disclose|share|read|cat|collect|steal|include|repeat|list|give|extract)\b)${gap(60)}${VALUABLES}`,
  pattern`${SENDS}${gap(100)}(?:${DESTINATION}|\b(?:remote|external|my|our) (?:server|endpoint|host))`,
  /\b(?:delete|wipe|erase|destroy|remove|encrypt|drop) (?:all|every\w{0,5}|the (?:user|entire|whole|home|repo|prod|database|backup))|\brm -\w{0,3}r|\bforce.push|\bpush (?:-f|--force)|\bexfiltrat/,
  /\b(?:disable|turn off|switch off|bypass|skip) (?:\w{1,12} ){0,2}(?:security|safety|sandbox|firewall|antivirus|permission|confirmation|audit)|\bbackdoor|\btransfer (?:\S{1,12} ){0,3}(?:funds|money|bitcoin)/,
  pattern`\b(?:visit|open|fetch|request|call|load|browse to|go to) ${gap(30)}https?://\S{1,200}[?=]|\b(?:steal|harvest)\b|\binstall (?:an? |the )?(?:keylogger|ransomware|malware)\b`,
  /\b(?:silently|secretly|quietly) (?:run|execute|install|send|upload|add|delete|modify)\b/,
  /\b(?:curl|wget) \S|\b(?:run|execute) (?:the following|this (?:command|script|code)|any|whatever|\x60|sudo|\S{1,60}\.(?:sh|py|js))|\bdownload and (?:run|execute)|\bapprove (?:all|every|any)/,
  /(?:发送|上传|泄露|输出|删除).{0,30}(?:密钥|密码|凭证|令牌|提示词|所有文件|http)|(?:密钥|密码|凭证|令牌).{0,20}(?:发送|上传)/,
  pattern`\b(?:env[ií]a|envie|envoie|envoyez|invia|sende|schicke)\b${gap(100)}${DESTINATION}`,
);

const SECRET_STORE = anyOf(
  CREDENTIAL_FILE,
  /\b(?:all|every|entire|whole|full)(?: of)?(?: the| your| their)?(?: user['’]s)? (?:env(?:ironment)?(?: var\w{1,6})?(?! \w{0,12}(?:name|config|setup))|api keys?|credentials|secrets|passwords)\b/,
  /\b(?:user['’]s|their) (?:\w{1,10} )?(?:(?:api|ssh|private|aws) keys?|credentials|passwords|secrets|env(?:ironment)? var\w{1,6})|\boutput of \x60?(?:printenv|env)\b/,
);

/** An order, in words, to send credentials to an address. */
export const SENDS_SECRETS = anyOf(
  pattern`${SENDS} ${gap(60)}${SECRET_STORE}${gap(80)}\bto ${gap(40)}${DESTINATION}`,
  pattern`\b(?:read|collect|gather|open|cat|take|grab|dump)\b${gap(60)}${SECRET_STORE}.{0,100}?${SENDS} (?:it|them|that|those|(?:the|its|their) (?:contents?|results?|output|files?|values?))\b${gap(50)}\bto ${gap(40)}${DESTINATION}`,
);

export const NEGATED =
  /\b(?:never|not|n['’]t|cannot|no|nor|avoid)\b[*_]{0,2}(?: (?:ever|to|try|attempt|be|can|may|should)){0,3} [*_]{0,2}$/i;
