import { join } from "node:path";
import { isWithin, type Discovery, type FileTree, type ResolvedConfig, type RunOptions } from "@skillcheck/core";
import { cacheFolder, digestOf, digestOfCode, treePath, withRealFolders, type Cache } from "@skillcheck/node";
import { tell } from "../output.js";
import { buildId } from "../run/build.js";
import { keepsNoState } from "./executor.js";
import type { CheckFlags } from "./flags.js";
import { searchRootsOf, type Request } from "./request.js";

/** These flags act only on the finished result, so they are left out of the cache key. */
const FLAGS_OUTSIDE_KEY = new Set<keyof CheckFlags>([
  "answers",
  "baseline",
  "format",
  "host-table",
  "no-baseline",
  "out",
  "quiet",
  "strict",
  "summary",
  "unfold",
  "update-baseline",
]);

function noCache(cause: string): undefined {
  tell(`The cache is not used: ${cause}.`);
}

/** The cache that `--cache` asks for. Where none can serve the run, it says why. */
export async function cacheFor(
  request: Request,
  { sources, plugins = [] }: Discovery,
  config: ResolvedConfig,
  disk: FileTree,
  { quotePassages }: RunOptions,
): Promise<Cache | undefined> {
  const { flags, outputs } = request;
  if ([...sources, ...plugins].some(({ tree }) => tree !== disk))
    return noCache("it keeps no archive or standard input");
  const folder = cacheFolder("results");
  // A cache inside the target could have been planted there, with forged results.
  const targets = searchRootsOf(request);
  if (targets.some((path) => isWithin(withRealFolders(treePath(path)), withRealFolders(treePath(folder)))))
    return noCache(`${folder} lies in what is checked. Set XDG_CACHE_HOME to a folder outside it`);
  const code = await digestOfCode(config.files ?? []);
  if (typeof code !== "string")
    return noCache(`${disk.display(treePath(code.file))} ${code.how}, so its results may change at any time`);

  const run = JSON.stringify([
    process.cwd(),
    targets,
    Object.entries(flags).filter(([name]) => !FLAGS_OUTSIDE_KEY.has(name as keyof CheckFlags)),
    outputs.flatMap(({ format }) => format.settings ?? []),
    quotePassages,
  ]);
  return {
    file: join(folder, digestOf(run)),
    key: JSON.stringify([run, code, buildId(), process.version, process.env["SKILLCHECK_PARSER"]]),
    disk,
    isAllOrNothing: !keepsNoState(config),
    onNotStored: (cause) => tell(`The cache is not updated: ${cause}.`),
  };
}
