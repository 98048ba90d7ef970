import { strToU8, zipSync } from "fflate";
import type { Edits } from "./workspace.js";

/** Long enough for any browser to have begun the download. */
const URL_LIFETIME_MS = 60_000;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

/** Only what was changed, to unpack over the original: a browser knows nothing of the rest's links and modes. */
export function zipOf(edits: Edits): Uint8Array<ArrayBuffer> {
  return new Uint8Array(zipSync(Object.fromEntries([...edits].map(([path, text]) => [path.slice(1), strToU8(text)]))));
}
