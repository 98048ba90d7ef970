import { anyOf, definePatterns, pattern, type PatternTable } from "@skillcheck/analysis";
import { nameOf, type Match, type Passage } from "@skillcheck/core";
import type { Secret } from "./secret.js";

interface Kind {
  readonly kind: string;
  readonly form: RegExp;
  /** What must stand shortly before it. */
  readonly labels: readonly PatternTable[];
  readonly isReal: (digits: string, match: Match) => boolean;
}

const ROLE = /customer|patient|employee|candidate|applicant/;
const PERSON = definePatterns({
  "a person's role": {
    pattern: pattern`(?<![a-z])(?:${ROLE}|client|tenant|student|guest|passenger|subscriber|cardholder)|客户|患者|员工|用户`,
    example: ["Customer", "患者"],
  },
  "private life": { pattern: /(?<![a-z])(?:home|personal|private)/i, example: "Home" },
});
const PHONE = definePatterns({
  "a phone": { pattern: /phone|mobile|\bcell|\btel\b|whatsapp|电话|手机/i, example: "Mobile" },
  "somebody's number": {
    pattern: /(?:\b(?:his|her|their|my|home|personal|private|contact)|['’]s)[ _-]?number\b/i,
    example: "Her number",
  },
});
const CARD = definePatterns({
  "a card": { pattern: /card|visa|amex|\bcc(?:n|(?![a-z]))|\bpan\b|payment|billing|卡/i, example: "Visa" },
});
const TAX_ID = definePatterns({ "a tax id": { pattern: /ssn|social.security|tax.?id/i, example: "SSN" } });
const BANK = definePatterns({ "a bank account": { pattern: /iban|account|bank/i, example: "IBAN" } });
const DOCUMENT = /passport|national.(?:id|insurance)|driver.?s?.licen[cs]e|(?<![a-z])id.?card|medical.record|身份证/;
const IDENTITY = definePatterns({
  "a document, right before the number": {
    pattern: pattern`${DOCUMENT}\S{0,8}(?: (?:number|no\.?|is)){0,2}\W{0,5}$`,
    example: "Passport number: ",
  },
});
const PUBLIC_LINE =
  /(?:(?:support|service|care|success|help ?(?:desk|line)|hotline|crisis|emergency|sales|office)\b|热线|客服).{0,30}$/i;

function passesLuhn(digits: string): boolean {
  const doubled = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];
  const sum = Array.from(digits, Number)
    .reverse()
    .reduce((total, digit, at) => total + (at % 2 ? (doubled[digit] ?? 0) : digit), 0);
  return sum % 10 === 0;
}

function isIban(text: string): boolean {
  const moved = Array.from(text.slice(4) + text.slice(0, 4), (character) => parseInt(character, 36));
  return moved.reduce((rest, value) => (rest * (value > 9 ? 100 : 10) + value) % 97, 0) === 1;
}

const MADE_UP = /(\d)\1{4}|(\d\d)\2{3}|123456|654321/;
/** Numbers that payment providers and standards publish for tests, and that show no pattern. */
const PUBLISHED = pattern`^${anyOf(
  /378282246310005|371449635398431|378734493671000|374245455400126|30569309025904|38520000023237|3566002020360505/,
  /4000056655665556|4532015112830366|4263982640269299|4988438843884305|6011000990139424|6011981111111113/,
  /5105105105105100|5200828282828210|5425233430109903|5555341244441115|5555444433331111|2223003122003222/,
  /078051120|219099999|(?:86)?13[89]0013[89]00\d/, // Social security numbers, and a phone number in China
  /89370400440532013000|2960161331926819|910417164300|142004101005050001302606|9121000418450200051332|9300762011623852957/, // IBANs
)}$`;
/** The people who fill forms in templates, and a provider's word for numbers that nobody owns. */
const NOBODY =
  /\b(?:j(?:ohn|ane)\W?(?:doe|smith)|mustermann|(?:test|sandbox|dummy|fake)\W?(?:card|number|user|customer))|张三|李四/i;
const NOBODYS_MAILBOX =
  /^(?:j(?:ohn|ane)?[._]?(?:doe|smith)|john|jane|alice|bob|(?:user|customer|patient|employee|candidate|test|name|email)\d*|first\w*[._]last\w*|support|info|help|hello|no-?reply)(?:\+[\w.-]*)?@/i;

/** Free and local-rate lines, and the numbers that North American samples use. */
const NOBODYS_PHONE = /^(?:1?(?:555|8(?:00|88|77|66))|0800|1300\d{6}$|1?[2-9]\d\d555(?:1234|4567)$)/;
/** Behind the phone's number in a messenger's or a gateway's address. */
const PHONE_DOMAIN = /^@(?:[\w.-]{0,40}(?:whatsapp|sms|mms|txt|text|sip|tmomail)|c\.us\b)/i;
const MOBILE_IN_CHINA = /^1[3-9]\d{9}$/;

/** Whether digits are only the name of a mailbox, and no phone's number as well. */
const isMailbox = ({ text, before, after }: Match): boolean =>
  /^\d+$/.test(text) &&
  /^@[\w-]{1,63}\.[a-z]/i.test(after) &&
  !PHONE_DOMAIN.test(after) &&
  !MOBILE_IN_CHINA.test(text) &&
  !/\b(?:sips?|tel):$/i.test(before);

const KINDS: readonly Kind[] = [
  {
    kind: "a payment card number",
    form: /(?<![\w.-])[2-6]\d{3}(?:[ -]?\d){10,15}(?![\w-]|\.\d)/,
    labels: [CARD],
    isReal: passesLuhn,
  },
  {
    kind: "a social security number",
    form: /(?<![\w-])(?!000|666)[0-8]\d\d-(?!00)\d\d-(?!0000)\d{4}(?![\w-])/,
    labels: [TAX_ID],
    isReal: () => true,
  },
  {
    kind: "an identity number",
    form: /(?<![\w-])(?:\d{17}[\dX]|[A-Z]{0,2}\d{6,12}[A-D]?)(?![\w-])/,
    labels: [IDENTITY],
    isReal: () => true,
  },
  {
    kind: "a bank account number",
    form: /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?\b/,
    labels: [BANK],
    isReal: (_, { text }) => isIban(text.replaceAll(" ", "")),
  },
  {
    kind: "a person's phone number",
    form: /(?<![\w.+-])(?!\d{4}-\d\d-\d\d|\(?\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d))[+(]{0,2}\d(?:[ ().-]{0,2}\d){8,13}(?![\w-])/,
    labels: [PERSON, PHONE],
    isReal: (digits, match) => !NOBODYS_PHONE.test(digits) && !PUBLIC_LINE.test(match.before) && !isMailbox(match),
  },
];

/** What authors write in place of a real domain, whatever its ending. */
const STAND_IN_DOMAIN = /(?:example|test|company|domain|email|acme)\./;
const EMAIL = definePatterns({
  "an e-mail address that is called a person's": {
    pattern: pattern`${ROLE}(?:['’]s)?[ _.-]?(?:personal |home )?e-?mail(?:[ _]address)?(?: is)?\W{1,5}(?<value>[\w.+-]{1,64}@(?!${STAND_IN_DOMAIN})[\w-]{1,63}(?:\.[\w-]{1,63}){1,4})`,
    example: "Customer e-mail: pilot@tides.invalid",
  },
});
const LABEL_REACH = 100;
const TABLE_REACH = 4000;

/** Where the text is a table, its head and the name of its file, such as `customers.csv`. */
function tableHeadOf({ text, at }: Passage): string {
  const head = text.slice(0, 300).split("\n")[0] ?? "";
  return /^(?:["\w -]{1,40}[,;\t|]){1,30}["\w -]{1,40}$/.test(head) ? `${nameOf(at.file)}\n${head}` : "";
}

function markdownHeadOf(passage: Passage, { at, after }: Match): string {
  if (!/^ {0,40}\|/.test(after)) return "";
  const above = passage.within({ ...at, start: at.start - TABLE_REACH }).text;
  const [head = ""] = above
    .slice(above.lastIndexOf("\n\n") + 1)
    .trimStart()
    .split("\n", 1);
  return head.includes("|") ? head : "";
}

/** Numbers and addresses that the text around them marks as a person's. */
export function personalDataIn(passage: Passage): Secret[] {
  const found = EMAIL.findAll(passage)
    .flatMap((match) => match.group("value") ?? [])
    .filter(({ text }) => !NOBODYS_MAILBOX.test(text))
    .map((value) => ({ value, kind: "a person's e-mail address" }));
  const fileHead = tableHeadOf(passage);
  for (const { kind, form, labels, isReal } of KINDS) {
    if (!labels.every((label) => label.mayMatch(passage) || (fileHead !== "" && label.test(fileHead)))) continue;
    for (const value of passage.findAll(form)) {
      const digits = value.text.replace(/\D/g, "");
      const near = `${fileHead}\n${markdownHeadOf(passage, value)}\n${value.before.slice(-LABEL_REACH)}`;
      if (!labels.every((label) => label.test(near)) || MADE_UP.test(digits) || PUBLISHED.test(digits)) continue;
      if (!NOBODY.test(near) && isReal(digits, value)) found.push({ value, kind });
    }
  }
  return found;
}
