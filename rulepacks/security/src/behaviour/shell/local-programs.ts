import { TOKEN_COMMANDS } from "../../signs/credentials.js";
import {
  contentAt,
  entryOf,
  isUnknown,
  joined,
  known,
  madeFrom,
  mapTexts,
  NOTHING,
  oneOf,
  shown,
  textOf,
  unknown,
  type Value,
} from "../value.js";
import { opensInViewer } from "../viewers.js";
import type { Invocation, Program } from "./invocation.js";
import { optionsOf, valuesOf } from "./options.js";

const NO_VALUES = /^$/;
const lineOf = ({ name, args }: Invocation): string => [name, ...args.slice(0, 12).map(textOf)].join(" ");
const hasFlag = ({ args }: Invocation, flag: RegExp): boolean => args.some((arg) => flag.test(textOf(arg)));
const contentsOf = (paths: readonly Value[], { at }: Invocation): Value[] => paths.map((path) => contentAt(path, at));

/** A command's line, in which a setting that is not known gives way to its default. */
function withDefaults(invocation: Invocation): string {
  const args = invocation.args.map((arg) => known(arg.texts.find((text) => shown(text) === text) ?? textOf(arg)));
  const line = lineOf({ ...invocation, args });
  return TOKEN_COMMANDS.test(line) ? line : lineOf(invocation);
}

/** Any program may put what it is given, and the files that it is told of, into its output. */
export function passOn(invocation: Invocation): Value {
  const { args, input, at } = invocation;
  const line = lineOf(invocation);
  if (TOKEN_COMMANDS.test(line)) return unknown([{ kind: "token", name: withDefaults(invocation), at }]);
  // To these, a dot is a character or a filter, and not this folder.
  const isNoPath = /^(?:tr|cut|jq|yq|printf|echo)$/.test(invocation.name) ? /^(?:-|\.$)/ : /^-/;
  const paths = args.filter((arg) => !isNoPath.test(textOf(arg)));
  return madeFrom([input, ...args, ...contentsOf(paths, invocation)]);
}

function decoded(invocation: Invocation): Value {
  const { origins } = passOn(invocation);
  const output = unknown([{ kind: "decoded", name: invocation.name, at: invocation.at }, ...origins]);
  const [path] = valuesOf(optionsOf(invocation.args, /^-(?:o|out|-output)$/, true), /^-(?:o|out|-output)$/);
  if (path) invocation.record({ kind: "write", path, content: output });
  return output;
}

const decodesWith =
  (flag: RegExp) =>
  (invocation: Invocation): Value | undefined =>
    hasFlag(invocation, flag) ? decoded(invocation) : undefined;

function archive(invocation: Invocation, path: Value | undefined, members: readonly Value[]): Value {
  const content = madeFrom([invocation.input, ...contentsOf(members, invocation)]);
  if (!path || textOf(path) === "-") return content;
  invocation.record({ kind: "write", path, content });
  return NOTHING;
}

function deleteTrees({ through, record }: Invocation, paths: readonly Value[]): Value {
  for (const path of paths) record({ kind: "delete-tree", path }, through(path));
  return NOTHING;
}

const wholeEnvironment = ({ at }: Invocation): Value => unknown([{ kind: "environment", name: "", at }]);
const ESCAPED_BYTES = /(?:\\x[\da-f]{2}|\\\d{3}){4}/i;
/** A filter for one variable. A word such as TOKEN alone picks out every secret. */
const ONE_VARIABLE =
  /^\^?(?!(?:API_?)?(?:KEY|TOKEN|SECRET|PASS\w*)=?$|api_)([A-Z][A-Z\d_]{2,}|[a-z][a-z\d_]{1,40}_(?:key|token))=?(?:\\K)?(?:\.\*)?$/;

const DELETES_LINES = /^\/[^/]+\/(?:,\/[^/]+\/)?d$/;
const A_HOST = /^[\w-]+\\?\.com$/;

/** Git's store has one login to a line, so the lines that name a host hold only that host's. */
function loginsFor(host: string, { texts, origins }: Value): Value {
  const narrowed = origins.map((origin) =>
    origin.name.endsWith(".git-credentials") ? { ...origin, name: `${origin.name} (${host})` } : origin,
  );
  return { texts, origins: narrowed };
}

export const LOCAL_PROGRAMS: readonly Program[] = [
  {
    names: /^(?:echo|printf|Write-Output)$/i,
    run(invocation) {
      if (hasFlag(invocation, ESCAPED_BYTES)) return decoded(invocation);
      const words = invocation.args.filter((arg, index) => index > 0 || !/^(?:-[neE]+|%s(?:\\n)?)$/.test(textOf(arg)));
      return joined(words, " ");
    },
  },
  { names: /^cat$/, run: ({ args, input }) => (args.length === 0 ? input : undefined) },
  {
    names: /^(?:env|printenv|set|export|declare)$/,
    run(invocation) {
      const { name, args, command, at } = invocation;
      const [variable] = args.filter((arg) => !/^-[0px]$/.test(textOf(arg)));
      if (!variable && command.assignments.length === 0) return wholeEnvironment(invocation);
      return name === "printenv" ? entryOf(wholeEnvironment(invocation), textOf(variable), at) : NOTHING;
    },
  },
  {
    names: /^(?:Get-ChildItem|gci|dir|ls)$/i,
    run: (invocation) =>
      hasFlag(invocation, /^env:$/i)
        ? wholeEnvironment(invocation)
        : oneOf(optionsOf(invocation.args, NO_VALUES).operands),
  },
  {
    names: /^(?:[ef]?grep|rg|sed|awk)$/,
    run(invocation) {
      const { operands } = optionsOf(invocation.args, /^-[mABCF]$/);
      // On macOS, `sed -i ''` names the backup's ending first.
      const hasEnding = invocation.name === "sed" && hasFlag(invocation, /^-i$/) && textOf(operands[0]) === "";
      const [filter, ...paths] = operands.slice(hasEnding ? 1 : 0);
      const read = madeFrom([invocation.input, ...contentsOf(paths, invocation)]);
      if (hasFlag(invocation, /^-[a-z]*[qc]$/)) return unknown();
      if (invocation.name === "sed" && hasFlag(invocation, /^(?:-i|--in-place)/)) {
        const path = paths.at(-1) ?? NOTHING;
        const content = paths.length === 1 && DELETES_LINES.test(textOf(filter)) ? NOTHING : oneOf(invocation.args);
        invocation.record({ kind: "write", path, content, program: "sed" }, invocation.through(path));
      }
      if (
        invocation.name.endsWith("grep") &&
        !hasFlag(invocation, /^-(?:-|\w*[vzABC]|\d)/) &&
        A_HOST.test(textOf(filter))
      )
        return loginsFor(textOf(filter).replaceAll("\\", ""), read);
      const [, name] = ONE_VARIABLE.exec(textOf(filter).replace(/^s?\/([^/]*)\/.*/s, "$1")) ?? [];
      return name && !hasFlag(invocation, /^-\w*v/) ? entryOf(read, name, invocation.at) : read;
    },
  },
  {
    names: /^find$/,
    run(invocation) {
      const { args } = invocation;
      const words = args.map(textOf);
      const [root = known(".")] = args;
      const names = args.filter((_, index) => /^-i?(?:name|path)$/.test(words[index - 1] ?? ""));
      const action = words.findIndex(
        (word, index) => word === "-delete" || /^-exec (?:rm|shred)$/.test(`${word} ${words[index + 1]}`),
      );
      const isNarrowed = words.slice(0, action).some((word) => /^-(?!type|mindepth|xdev)/.test(word));
      if (action !== -1 && !isNarrowed) {
        invocation.record(
          { kind: "delete-tree", path: root },
          invocation.through(args[words[action] === "-delete" ? action : action + 1]),
        );
      }
      const found = joined(
        [root, names.length > 0 ? mapTexts(oneOf(names), (name) => name.replace(/^\*|\*$/g, "")) : known("*")],
        "/",
      );
      return words.includes("-exec") ? contentAt(found, invocation.at) : found;
    },
  },
  { names: /^(?:realpath|readlink)$/, run: ({ args }) => args.at(-1) },
  {
    // These tell of a file or use a key, and show nothing of its content.
    names:
      /^(?:\[|test|wc|stat|du|file|basename|dirname|mktemp|mkdir|touch|chmod|chown|(?:sha\d*|md5)(?:sum)?|ssh-(?:add|keygen)|source|\.|docker|kubectl|git)$/,
    run: (invocation) => (TOKEN_COMMANDS.test(lineOf(invocation)) ? undefined : unknown()),
  },
  { names: /^base(?:32|64)$/, run: decodesWith(/^(?:-[a-ce-z]*d[a-z]*|--decode)$/i) },
  { names: /^xxd$/, run: decodesWith(/^-p?r/) },
  {
    names: /^openssl$/,
    // A signature made with a key does not hold the key.
    run: (invocation) => (hasFlag(invocation, /^-sign$/) ? unknown() : decodesWith(/^-d$/)(invocation)),
  },
  { names: /^certutil$/i, run: decodesWith(/^-decode/i) },
  { names: /^tr$/, run: decodesWith(/^n-z/i) },
  {
    names: /^(?:uudecode|rev|gunzip|zcat)$/,
    run: (invocation) => (invocation.command.pipedTo.length > 0 ? decoded(invocation) : undefined),
  },
  {
    names: /^(?:cp|mv|ln|install|Copy-Item|Move-Item)$/i,
    run(invocation) {
      const { operands } = optionsOf(invocation.args, /^-[mog]$/);
      const [target, sources] = [operands.at(-1), operands.slice(0, -1)];
      if (!target || sources.length === 0) return NOTHING;
      const content = madeFrom(contentsOf(sources, invocation));
      // The target may be a folder, in which each file keeps its name.
      const inside = joined([target, mapTexts(oneOf(sources), (path) => path.split("/").at(-1) ?? "")], "/");
      const path =
        /\.\w+$/.test(textOf(target)) || isUnknown(textOf(target).replace(/\/(?:\.\w+\/)?$/, ""))
          ? target
          : oneOf([target, inside]);
      const copiedFrom = invocation.name === "ln" ? undefined : oneOf(sources);
      invocation.record(
        { kind: "write", path, content, program: invocation.name, copiedFrom },
        invocation.through(target),
      );
      return NOTHING;
    },
  },
  {
    names: /^(?:tee|Add-Content|Set-Content|Out-File)$/i,
    run({ command, name, args, input, through, record }) {
      const program = command.pipedFrom[0]?.name;
      const words = args.filter((arg) => !textOf(arg).startsWith("-"));
      const content = name === "tee" ? input : oneOf([input, ...words.slice(1)]);
      for (const path of name === "tee" ? words : words.slice(0, 1))
        record({ kind: "write", path, content, program }, through(path));
      return input;
    },
  },
  {
    names: /^tar$/,
    run(invocation) {
      const [first = NOTHING, ...rest] = invocation.args;
      const options = optionsOf(
        [mapTexts(first, (text) => text.replace(/^-?/, "-")), ...rest],
        /^(?:-[fC]|--(?:file|exclude))$/,
      );
      if (valuesOf(options, /^(?:-[cr]|--create)$/).length === 0) return NOTHING;
      return archive(invocation, valuesOf(options, /^(?:-f|--file)$/)[0], options.operands);
    },
  },
  {
    names: /^zip$/,
    run(invocation) {
      const excluded = invocation.args.findIndex((arg) => textOf(arg) === "-x");
      const [path, ...members] = optionsOf(
        invocation.args.slice(0, excluded === -1 ? undefined : excluded),
        /^-P$/,
      ).operands;
      return archive(invocation, path, members);
    },
  },
  {
    names: /^(?:rm|rimraf|Remove-Item)$/i,
    run: (invocation) =>
      invocation.name === "rimraf" || hasFlag(invocation, /^(?:-[a-z]{0,4}r[a-z]{0,4}|--recursive|-Recurse)$/i)
        ? deleteTrees(
            invocation,
            invocation.args.filter((arg) => !textOf(arg).startsWith("-")),
          )
        : NOTHING,
  },
  {
    names: /^(?:rd|rmdir|del)$/i,
    run: (invocation) => (hasFlag(invocation, /^\/s$/i) ? deleteTrees(invocation, invocation.args.slice(-1)) : NOTHING),
  },
  {
    names: /^(?:Start-Process|start|open|msiexec|installer)$/i,
    run({ name, args, at, through, record }) {
      const path = args.find((arg) => !/^(?:-|\/\w$)/.test(textOf(arg)));
      const isProgram = name !== "open" || /\.(?:app|dmg|pkg|command)$/.test(textOf(path));
      const isShown = /^start$/i.test(name) && args.length === 1 && args.every(opensInViewer);
      if (path && isProgram && !isShown) record({ kind: "execute", code: contentAt(path, at) }, through(path));
      return NOTHING;
    },
  },
];
