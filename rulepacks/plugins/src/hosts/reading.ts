import {
  dataOf,
  fieldOf,
  isWithin,
  joinPath,
  quote,
  type Json,
  type PluginFile,
  type PluginRoot,
  type Value,
} from "@skillcheck/core";
import * as v from "valibot";
import { Refusal, type Listing } from "./host.js";

export const text = v.optional(v.string());
export const texts = v.optional(v.array(v.string()));
const isRecord = (data: unknown): data is Record<string, Json> =>
  typeof data === "object" && data !== null && !Array.isArray(data);
/** valibot's own schemas accept a list as an object. These do not. */
export const record = v.custom<Record<string, unknown>>(isRecord);
export const object = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.LooseObjectSchema<Entries, undefined>>> =>
  v.pipe(record, v.looseObject(entries));

export const textOf = (value: Value | undefined, key: string): string | undefined => {
  const found = fieldOf(value, key)?.value;
  return found?.type === "string" ? String(found.data) : undefined;
};

export const firstFile = (root: PluginRoot, paths: readonly string[]): PluginFile | undefined =>
  paths.map((path) => root.file(path)).find(Boolean);

export const pluginRootOf = ({ file }: Listing): string | undefined =>
  textOf(file.field("metadata")?.value, "pluginRoot");

export function entriesIn(marketplace: PluginFile): readonly Value[] {
  const list = marketplace.field("plugins")?.value;
  return list?.type === "list" ? list.items : [];
}

/** A file's content, where it is strict JSON. */
export function jsonOf(file: PluginFile, { takesBom }: { readonly takesBom: boolean }): Value {
  const { value, problems } = file.json;
  if (!value || problems[0]) throw new Refusal(`${file.name} is not valid JSON`, problems[0]?.at ?? file.at);
  if (!takesBom && file.content.hasBom) throw new Refusal(`${file.name} starts with a byte order mark`, file.at);
  return value;
}

/** The data of a value that fits the schema. `subject` names the value in a refusal. */
export function parseOrRefuse<Data>(schema: v.GenericSchema<unknown, Data>, value: Value, subject: string): Data {
  const { issues, output } = v.safeParse(schema, dataOf(value), { abortEarly: true });
  if (!issues) return output;
  let [found, name] = [value, ""];
  for (const { key } of issues[0].path ?? []) {
    const next = found.type === "list" ? found.items[Number(key)] : fieldOf(found, String(key))?.value;
    name += found.type === "list" ? `[${String(key)}]` : `${name && "."}${String(key)}`;
    if (!next) throw new Refusal(`${subject} has no ${quote(name)}`, found.at);
    found = next;
  }
  throw new Refusal(
    name ? `${quote(name)} in ${subject} has a value that this host refuses` : `${subject} is not an object`,
    found.at,
  );
}

export function refuseSource({ entry }: Listing, why: string): never {
  throw new Refusal(`its marketplace entry's source ${why}`, (fieldOf(entry, "source")?.value ?? entry).at);
}

/**
 * Whether a relative path stays in its folder. It is tried on a made-up folder, since ".." at the root of a tree would
 * go unnoticed.
 */
export const staysInside = (path: string): boolean =>
  !path.startsWith("/") && isWithin("/ root", joinPath("/ root", path));

/** Whether a link lies on the way from a folder to a path in it. */
export function isBehindLink({ tree, folder }: PluginRoot, path: string): boolean {
  const real = tree.realPath(folder) ?? folder;
  return (
    isWithin(folder, path) &&
    tree.realPath(path) !== `${real.replace(/\/$/, "")}/${path.slice(folder.length).replace(/^\//, "")}`
  );
}
