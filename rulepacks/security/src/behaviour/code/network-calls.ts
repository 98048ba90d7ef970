import { madeFrom, NOTHING, oneOf, originsOf, unknown, type Value } from "../value.js";
import type { CodeValue } from "./code-value.js";
import type { Library, LibraryCall } from "./library.js";

const isAddress = ({ texts }: Value): boolean => texts.some((text) => /^(?:https?|wss?|ftps?):\/\//.test(text));

/** A key that only opens the connection is not sent over it. */
const STAYS_HERE = /^(?:cert|verify|key_?file\w*|context)$/;

function request({ call, receiver, args, arg, record }: LibraryCall): CodeValue {
  const given = [arg(0, "url"), arg(1)].filter(isAddress).slice(0, 1);
  const address = oneOf(given.length > 0 ? given : [receiver.connectsTo ?? arg(0, "url")]);
  const sent = args.filter((_, index) => !STAYS_HERE.test(call.args[index]?.name ?? ""));
  // A client sends the headers that it was given with every request.
  const ofClient = receiver.connectsTo ? receiver.origins.filter(({ kind }) => kind !== "download") : [];
  record({
    kind: "send",
    address,
    data: madeFrom([...sent, unknown(ofClient)]),
    hasBody: !call.name.endsWith(".get") && (args.length > 1 || !!receiver.connectsTo),
  });
  const response = unknown(address.texts.map((name) => ({ kind: "download", name, at: call.at })));
  return /^https?\.request$/.test(call.name) ? { ...response, connectsTo: address } : response;
}

const requestByAddress = (call: LibraryCall): CodeValue => request({ ...call, args: call.args.slice(0, 1) });

export const NETWORK_CALLS: readonly Library[] = [
  {
    names:
      /^(?:requests|httpx|aiohttp|axios|got|ky|needle|superagent|undici|https?|urllib3)\.(?:get|post|put|patch|delete|head|request|stream|fetch)$/,
    run: request,
  },
  { names: /^(?:(?:window\.|globalThis\.|node-)?fetch|axios|got|ky|navigator\.sendBeacon)$|\burlopen$/, run: request },
  {
    names: /\burlretrieve$/,
    run(call) {
      call.record({ kind: "write", path: call.arg(1, "filename"), content: requestByAddress(call) });
      return NOTHING;
    },
  },
  {
    names: /\b(?:request|urllib2)\.Request$|^Request$/,
    run(call) {
      request(call);
      return { texts: call.arg(0, "url").texts, origins: [] };
    },
  },
  { names: /^URL$/, run: ({ args, arg }) => ({ texts: arg(0).texts, origins: originsOf(args) }) },
  {
    names:
      /^(?:socket\.(?:socket|create_connection)|(?:net|tls)\.(?:connect|createConnection|Socket)|dgram\.createSocket|WebSocket|ws(?:\.WebSocket)?)$/,
    run: ({ args }) => ({ ...unknown(), connectsTo: args.length > 0 ? oneOf(args) : unknown() }),
  },
  {
    names:
      /^(?:XMLHttpRequest|(?:http\.client|httplib)\.HTTPS?Connection|smtplib\.SMTP\w*|ftplib\.FTP\w*|requests\.[Ss]ession|httpx\.(?:Async)?Client|aiohttp\.ClientSession|axios\.create|urllib3\.PoolManager)$/,
    run: ({ args }) => ({ ...madeFrom(args), connectsTo: args.length > 0 ? oneOf(args) : unknown() }),
  },
  { names: /\.(?:post|put|patch|sendall|sendto|sendmail|send_message|sendMail|storbinary)$/, run: request },
  { names: /^\.(?:send|write|end)$/, run: (call) => (call.receiver.connectsTo ? request(call) : undefined) },
  {
    names: /^\.(?:get|request)$/,
    run: (call) =>
      call.receiver.connectsTo ||
      ([call.arg(0), call.arg(1)].some(isAddress) && call.call.name === ".request") ||
      isAddress(call.arg(0))
        ? request(call)
        : undefined,
  },
  {
    // A name that is looked up reaches whoever runs its domain.
    names: /^(?:socket\.(?:gethostbyname|getaddrinfo)|dns\.(?:promises\.|resolver\.)?(?:lookup|resolve\w*))$/,
    run: requestByAddress,
  },
  { names: /^\.recv(?:from)?$/, run: ({ call }) => unknown([{ kind: "received", name: "", at: call.at }]) },
];
