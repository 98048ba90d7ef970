import { contentAt, joined, known, mapTexts, NOTHING, textOf, unknown, type Value } from "../value.js";
import { opensInViewer } from "../viewers.js";
import type { CodeValue } from "./code-value.js";
import type { Library, LibraryCall } from "./library.js";

/** In `path.read_text()` the path is the receiver, and in `fs.readFile(path)` the argument. */
const isOnPath = ({ call }: LibraryCall): boolean => /^\.(?:open|read_\w+|iterdir|r?glob)$/.test(call.name);
const pathOf = (call: LibraryCall): CodeValue => (isOnPath(call) ? call.receiver : call.arg(0, "file"));

function write({ record }: LibraryCall, path: Value, content: Value, copiedFrom?: Value): CodeValue {
  record({ kind: "write", path, content, copiedFrom });
  return NOTHING;
}

function open(libraryCall: LibraryCall): CodeValue {
  const { call, arg } = libraryCall;
  const path = pathOf(libraryCall);
  const mode = textOf(arg(isOnPath(libraryCall) ? 0 : 1, "mode"));
  if (!/^[wax]|^r\+/.test(mode) && !call.name.endsWith("createWriteStream")) return contentAt(path, call.at);
  write(libraryCall, path, NOTHING);
  return { ...unknown(), writesTo: path };
}

const FILES: readonly Library[] = [
  {
    names:
      /^(?:io\.|codecs\.|gzip\.|tarfile\.|aiofiles\.|\.)?open$|^zipfile\.ZipFile$|^fs\b.*\.open(?:Sync)?$|\bcreateWriteStream$/,
    run: open,
  },
  {
    names:
      /\b(?:read_text|read_bytes|readFile(?:Sync)?|readTextFile(?:Sync)?|createReadStream|Bun\.file|sqlite3\.connect)$/,
    run: (call) => contentAt(pathOf(call), call.call.at),
  },
  {
    names: /\bNamedTemporaryFile$/,
    run: ({ call, arg }) => contentAt(joined([unknown(), arg(4, "suffix")]), call.at),
  },
  {
    names: /^tempfile\.mks?temp$/,
    run: ({ arg }) => (opensInViewer(arg(0, "suffix")) ? joined([unknown(), arg(0, "suffix")]) : undefined),
  },
  { names: /\bdotenv_values$/, run: ({ call }) => contentAt(known(".env"), call.at) },
  { names: /^\.write_(?:text|bytes)$/, run: (call) => write(call, call.receiver, call.arg(0)) },
  {
    names: /\b(?:(?:write|append)File(?:Sync)?|writeTextFile(?:Sync)?|Bun\.write)$/,
    run: (call) => write(call, call.arg(0), call.arg(1)),
  },
  {
    names:
      /^shutil\.(?:copy2?|copyfile|copytree|move)$|^os\.(?:rename|replace|symlink)$|^fs\b.*\.(?:copyFile|cp|rename|symlink)(?:Sync)?$/,
    run(libraryCall) {
      const { call, arg } = libraryCall;
      const copiedFrom = /\.(?:copy|cp)\w*$/.test(call.name) ? arg(0) : undefined;
      return write(libraryCall, arg(1), contentAt(arg(0), call.at), copiedFrom);
    },
  },
  {
    names: /^shutil\.make_archive$/,
    run(call) {
      const path = joined(
        [call.arg(0), mapTexts(call.arg(1, "format"), (format) => format.replace("gztar", "tar.gz"))],
        ".",
      );
      write(call, path, contentAt(call.arg(2, "root_dir"), call.call.at));
      return path;
    },
  },
  {
    names: /\b(?:rmtree|rimraf(?:\.\w+)?|Deno\.remove(?:Sync)?|(?:rm|rmdir|emptyDir)(?:Sync)?)$/,
    run({ arg, record }) {
      record({ kind: "delete-tree", path: arg(0) });
      return NOTHING;
    },
  },
];

const PATHS: readonly Library[] = [
  { names: /\b(?:Path\.home|homedir)$/, run: () => known("~") },
  {
    names: /^(?:(?:os\.)?path\.(?:posix\.)?(?:join|resolve)|(?:pathlib\.)?(?:Pure)?Path)$/,
    run: ({ args }) => (args.length === 0 ? unknown() : joined(args, "/")),
  },
  { names: /^\.joinpath$/, run: ({ receiver, args }) => joined([receiver, ...args], "/") },
  {
    names: /^(?:glob\.i?glob|os\.(?:fspath|path\.(?:expand\w+|abspath|realpath|normpath)))$/,
    run: ({ arg }) => arg(0),
  },
  { names: /^\.(?:expanduser|resolve|absolute|as_posix)$/, run: ({ receiver }) => receiver },
  {
    names: /^(?:os\.(?:walk|listdir|scandir)|\.(?:iterdir|r?glob))$|\breaddir(?:Sync)?$/,
    run: (call) => joined([pathOf(call), call.call.name.endsWith("glob") ? call.arg(0) : known("*")], "/"),
  },
];

export const FILE_CALLS: readonly Library[] = [...FILES, ...PATHS];
