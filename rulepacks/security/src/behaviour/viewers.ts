import { isUnknown, type Value } from "./value.js";

export const VIEWED_ENDING = /\.(?:png|jpe?g|gif|webp|pdf|mp[34]|wav|txt)$/i;

/** Windows hands a web address or a picture to a viewer. A temporary file's name is known by the file that it is of. */
export function opensInViewer({ texts, origins }: Value): boolean {
  const files = origins.flatMap(({ kind, name }) => (kind === "file" ? [name] : []));
  const names = texts.every(isUnknown) ? files : texts;
  return names.length > 0 && names.every((name) => /^https?:\/\//i.test(name) || VIEWED_ENDING.test(name));
}
