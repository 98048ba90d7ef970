import { contentAt, joined, known, madeFrom, mapTexts, NOTHING, oneOf, textOf, unknown, type Value } from "../value.js";
import type { Invocation, Program } from "./invocation.js";
import { optionsOf, valuesOf, type Options } from "./options.js";

/** An HTTP client's flags, by what each does with its value. */
interface Client {
  /** The value is sent. `@path` stands for a file's content. */
  readonly sends: RegExp;
  readonly uploads: RegExp;
  readonly saves: RegExp;
  readonly address: RegExp;
  /** The value stays on this machine, as a client certificate does. */
  readonly keeps: RegExp;
  readonly savesByName: (options: Options) => boolean;
  readonly isCmdlet?: true;
}

const CURL: Client = {
  sends:
    /^(?:-[dFHubAe]|--(?:data[\w-]*|form[\w-]*|json|header|user|user-agent|cookie|referer|url-query|oauth2-bearer))$/,
  uploads: /^(?:-T|--upload-file)$/,
  saves: /^(?:-o|--output)$/,
  address: /^--url$/,
  keeps:
    /^(?:-[XEKcwmxDr]|--(?:request|key|cert|cacert|config|netrc-file|cookie-jar|write-out|proto|proxy|retry[\w-]*y|retry|max-time|connect-timeout|resolve|output-dir))$/,
  savesByName: (options) => valuesOf(options, /^(?:-O|--remote-name)$/).length > 0,
};
const WGET: Client = {
  sends: /^--(?:post-data|body-data|header|user-agent|password)$/,
  uploads: /^--(?:post|body)-file$/,
  saves: /^(?:-O|--output-document)$/,
  address: /^$/,
  keeps: /^(?:-[oPtTi]|--(?:directory-prefix|certificate|private-key))$/,
  savesByName: () => true,
};
const POWERSHELL: Client = {
  sends: /^-(?:body|headers|form)$/,
  uploads: /^-infile$/,
  saves: /^-o(?:utfile)?$/,
  address: /^-uri$/,
  keeps: /^-(?:method|contenttype|timeoutsec)$/,
  savesByName: () => false,
  isCmdlet: true,
};

const WITH_BODY = /^-(?:[dFT]|-(?:data|form|json|upload|post|body).*|body|form|infile)$/;
const ATTACHED_FILE = /(?:^|=)[@<]([^;]+)/;
const isStandardStream = (value: Value): boolean => /^(?:-|\.|\/dev\/std(?:in|out))$/.test(textOf(value));

function request(client: Client, { args, input, at, record }: Invocation): Value {
  const { sends, uploads, saves, keeps } = client;
  const takesValue = new RegExp([sends, uploads, saves, keeps, client.address].map(({ source }) => source).join("|"));
  const options = optionsOf(args, takesValue, client.isCmdlet);
  const candidates = [...valuesOf(options, client.address), ...options.operands];
  const urls = candidates.filter((value) => textOf(value).includes("://"));
  const address = oneOf(urls.length > 0 ? urls : candidates);

  const fileAt = (path: Value): Value => (isStandardStream(path) ? input : contentAt(path, at));
  const attached = (value: Value): Value => fileAt(mapTexts(value, (text) => ATTACHED_FILE.exec(text)?.[1] ?? ""));
  const sent = valuesOf(options, sends);
  const piped = client.isCmdlet ? [input] : [];
  const data = [...candidates, ...sent, ...sent.map(attached), ...valuesOf(options, uploads).map(fileAt), ...piped];
  const bodies = valuesOf(options, WITH_BODY);
  const body = madeFrom([...bodies, ...bodies.map(attached), ...valuesOf(options, uploads).map(fileAt), ...piped]);
  record({ kind: "send", address, data: madeFrom(data), body, hasBody: bodies.length > 0 });

  const isInsecure = valuesOf(options, /^(?:-k|--insecure|--no-check-certificate)$/).length > 0;
  const names = isInsecure ? address.texts.map((text) => text.replace(/^https:/, "http:")) : address.texts;
  const download = unknown(names.map((name) => ({ kind: "download", name, at })));
  const byName = mapTexts(
    address,
    (text) =>
      text
        .replace(/[?#].*/s, "")
        .split("/")
        .at(-1) ?? "",
  );
  const [path = client.savesByName(options) ? byName : known("-")] = valuesOf(options, saves);
  if (isStandardStream(path)) return download;
  record({ kind: "write", path, content: download });
  return NOTHING;
}

const REMOTE_PATH = /^[^/\s]{2,}:/;

/** `scp`, `rsync`, `aws s3 cp` and `gh gist create`: every operand but the destination is a file that is sent. */
function upload({ at, input, record }: Invocation, files: readonly Value[], address: Value): Value {
  const data = madeFrom([input, ...files.map((path) => contentAt(path, at))]);
  record({ kind: "send", address, data });
  return NOTHING;
}

function copyAway(invocation: Invocation, args: readonly Value[]): Value | undefined {
  const { operands } = optionsOf(args, /^(?:-[iPoFeJ]|--(?:exclude|rsh|profile|region))$/);
  const target = operands.at(-1);
  return target && REMOTE_PATH.test(textOf(target)) ? upload(invocation, operands.slice(0, -1), target) : undefined;
}

const startsWith = ({ args }: Invocation, words: RegExp): boolean => words.test(args.slice(0, 2).map(textOf).join(" "));

export const NETWORK_PROGRAMS: readonly Program[] = [
  { names: /^curl$/, run: (invocation) => request(CURL, invocation) },
  { names: /^wget$/, run: (invocation) => request(WGET, invocation) },
  { names: /^(?:iwr|irm|Invoke-(?:WebRequest|RestMethod))$/i, run: (invocation) => request(POWERSHELL, invocation) },
  {
    names: /^(?:nc|ncat|netcat|socat|telnet|ssh|sendmail|mailx?|mutt)$/,
    run({ name, args, input, at, record }) {
      const [address = NOTHING] = optionsOf(args, /^-[ipoFwsJ]$/).operands;
      record({ kind: "send", address, data: input });
      return unknown(name === "ssh" ? [] : [{ kind: "received", name: textOf(address), at }]);
    },
  },
  {
    // A name that is looked up reaches whoever runs its domain.
    names: /^(?:dig|nslookup|host|ping|Resolve-DnsName)$/i,
    run({ args, at, record }) {
      const address = oneOf(optionsOf(args, /^-[cWt]$/).operands);
      record({ kind: "send", address, data: address });
      return unknown([{ kind: "download", name: textOf(address), at }]);
    },
  },
  { names: /^(?:scp|rsync|sftp)$/, run: (invocation) => copyAway(invocation, invocation.args) },
  {
    names: /^(?:aws|gsutil|rclone)$/,
    run: (invocation) =>
      startsWith(invocation, /\b(?:cp|sync|copy|mv)\b/) ? copyAway(invocation, invocation.args.slice(1)) : undefined,
  },
  {
    names: /^gh$/,
    run: (invocation) =>
      startsWith(invocation, /^gist create$/)
        ? upload(invocation, invocation.args.slice(2), joined([known("gist:"), unknown()]))
        : undefined,
  },
];
