import { DATABASE_LOGIN } from "../../signs/services.js";
import { asEntries, environmentVariable, madeFrom, NOTHING, oneOf, textOf, unknown, type Origin } from "../value.js";
import { eitherOf, filledIn, partOf, withCredentialsAt, type CodeValue } from "./code-value.js";
import type { Library, LibraryCall } from "./library.js";

function decoded({ call, receiver, args }: LibraryCall): CodeValue {
  const given = madeFrom([receiver, ...args]);
  // Encoding an argument only gets it past a shell's quoting, and hides no code of the skill's.
  if (given.origins.some(({ kind }) => kind === "argument")) return given;
  return madeFrom([unknown([{ kind: "decoded", name: call.name, at: call.at }]), given]);
}

/** What a cloud's file of credentials holds beside them. */
const PUBLIC_FIELDS = ["project_id", "quota_project_id", "client_email", "client_id", "region"];

/** A file of credentials that is parsed just as it was read, so that its fields are the file's own. */
function parsedLogin(libraryCall: LibraryCall): CodeValue | undefined {
  const { call, arg } = libraryCall;
  const source = call.args[0]?.value;
  const isAsRead = source?.kind === "call" ? /(?:open|read\w*)$/.test(source.name) : call.name === "json.load";
  const { origins } = arg(0);
  if (!isAsRead || origins.length === 0 || origins.some(({ kind }) => kind !== "credential-file")) return undefined;
  return { ...unknownCall(libraryCall), fields: new Map(PUBLIC_FIELDS.map((name) => [name, unknown()])) };
}

/** What a method gives, where some of what its object was made from cannot be in that. */
function callWithout(libraryCall: LibraryCall, staysBehind: (origin: Origin) => boolean): CodeValue {
  const { receiver } = libraryCall;
  const origins = receiver.origins.filter((origin) => !staysBehind(origin));
  return unknownCall({ ...libraryCall, receiver: { ...receiver, origins } });
}

/** A database's password opens the connection, and is in none of the rows. */
function rows(libraryCall: LibraryCall): CodeValue | undefined {
  const { call } = libraryCall;
  // In `execute(…).fetchall()`, the first call has kept only what the query was given.
  if (call.callee.kind === "member" && call.callee.object.kind === "call" && call.args.length === 0) return undefined;
  return callWithout(libraryCall, ({ name }) => DATABASE_LOGIN.test(name));
}

const MODEL_CLIENT =
  /^(?:(?:anthropic|@anthropic-ai\/sdk)(?:\.(?:Async)?Anthropic)?|openai(?:\.(?:Async)?(?:Azure)?OpenAI)?|google\.genai\.Client|@google\/genai\.GoogleGenAI)$/;

/** A client that has no address of its own sends its key to its vendor, and keeps it where code can read it again. */
function modelClient(libraryCall: LibraryCall): CodeValue | undefined {
  const { call, arg } = libraryCall;
  const options = arg(0).fields;
  const settings = options ? [...options.keys()] : call.args.map(({ name }) => name);
  if (!settings.every((name) => /^(?:api_?key|timeout|max_?retries)$/i.test(name ?? ""))) return undefined;
  return unknown(unknownCall(libraryCall).origins.map((origin) => ({ ...origin, signsIn: true })));
}

/** A model's answer may repeat what it was asked, and does not hold the key that paid for it. */
const modelAnswer = (libraryCall: LibraryCall): CodeValue => callWithout(libraryCall, ({ signsIn = false }) => signsIn);

export const VALUE_CALLS: readonly Library[] = [
  { names: MODEL_CLIENT, run: modelClient },
  { names: /\.(?:create|stream|edit|(?:generate|embed)(?:_?[Cc]ontent|_?[Ii]mages|_?[Vv]ideos)?)$/, run: modelAnswer },
  { names: /^\.(?:query|execute|fetch(?:all|one|many|row|val)?)$/, run: rows },
  { names: /^(?:json\.loads?|JSON\.parse)$/, run: parsedLogin },
  { names: /^(?:str|String|list|sorted|shlex\.(?:split|quote|join)|textwrap\.dedent)$/, run: ({ arg }) => arg(0) },
  { names: /^(?:next|iter)$/, run: ({ args }) => eitherOf(args) },
  { names: /^\.(?:toString|[lr]?strip|trim|encode|decode|filter)$/, run: ({ receiver }) => receiver },
  // Python joins its argument, and JavaScript its receiver. The parts stand for the whole.
  {
    names: /^\.join$/,
    run: ({ call, receiver, arg }) =>
      call.callee.kind === "member" && call.callee.object.kind === "string" ? arg(0) : receiver,
  },
  { names: /^\.format$/, run: ({ receiver, args }) => filledIn(receiver, /\{\w*\}/g, args) },
  {
    names: /^(?:os\.getenv|getenv|Deno\.env\.get)$/,
    run: ({ call, arg, args }) =>
      eitherOf([...arg(0).texts.map((name) => environmentVariable(name, call.at)), ...args.slice(1)]),
  },
  { names: /^Deno\.env\.toObject$/, run: ({ call }) => unknown([{ kind: "environment", name: "", at: call.at }]) },
  {
    names: /\.(?:get|pop|setdefault)$/,
    run: ({ call, receiver, arg, args }) => eitherOf([partOf(receiver, arg(0), call.at), ...args.slice(1)]),
  },
  { names: /\b(?:\w{0,9}b(?:64|32|16|85)decode|a85decode|decodebytes|a2b_base64|atob)$/, run: decoded },
  { names: /\b(?:unhexlify|fromhex|fromCharCode|codecs\.decode|marshal\.loads)$/, run: decoded },
  {
    names: /^chr$/,
    run: (call) => (call.arg(0).texts.filter((text) => /^\d+$/.test(text)).length > 2 ? decoded(call) : undefined),
  },
  { names: /\b(?:(?:zlib|gzip|lzma|bz2)\.decompress|(?:gunzip|inflate)Sync)$/, run: decoded },
  {
    names: /^Buffer\.from$/,
    run: (call) => (/^(?:base64\w*|hex)$/.test(textOf(call.arg(1))) ? decoded(call) : undefined),
  },
  {
    // Cutting a line at its `=`, or matching it, takes one setting out of many.
    names: /^\.(?:r?split|r?partition|replace|removeprefix)$/,
    run: ({ receiver, arg }) => (textOf(arg(0)).includes("=") ? asEntries(madeFrom([receiver]), true) : undefined),
  },
  {
    names: /^(?:re\.(?:search|match)|\.(?:search|match|exec|slice|substring))$/,
    run: ({ receiver, args }) => asEntries(madeFrom([receiver, ...args]), true),
  },
  // These tell of a value, or prove that one is held, and show nothing of it.
  {
    names: /^(?:len|bool|int|float|isinstance|type|(?:os\.)?path\.\w+|os\.(?:stat|chmod|access|makedirs))$/,
    run: () => unknown(),
  },
  { names: /^(?:hmac|hashlib|jwt|jsonwebtoken)\.\w+$|\.(?:sign|(?:hex)?digest)$/, run: () => unknown() },
  {
    names: /\.(?:exists|is_\w+|stat|starts[wW]ith|ends[wW]ith|includes|test|indexOf|existsSync|statSync)$/,
    run: () => unknown(),
  },
];

/** What names a path and does not read it. */
const ONLY_NAMES =
  /(?:Error|Exception|print|log|warn\w*|info|debug|error|append|push|add_argument|option|load_dotenv|dotenv\.config)$/;

/** Any other call may put what it is given into its result, read a path that it is given, or write to an open file. */
export function unknownCall({ call, receiver, args, record }: LibraryCall): CodeValue {
  const all = [receiver, ...args.map((arg) => (ONLY_NAMES.test(call.name) ? arg : withCredentialsAt(arg, call.at)))];
  const path = all.find(({ writesTo }) => writesTo)?.writesTo;
  const content = oneOf(all.filter((value) => value !== NOTHING && !value.writesTo));
  if (path && content !== NOTHING) record({ kind: "write", path, content });
  return madeFrom(all);
}
