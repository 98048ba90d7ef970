import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { z } from "zod";

export function cacheKeyOf(request: unknown): string {
  return createHash("sha256").update(JSON.stringify(request)).digest("hex");
}

/** An entry that is missing or damaged is asked for again. */
export async function readCached<Reply>(
  folder: string,
  key: string,
  schema: z.ZodType<Reply>,
): Promise<Reply | undefined> {
  try {
    return schema.parse(JSON.parse(await readFile(join(folder, `${key}.json`), "utf8")));
  } catch {
    return undefined;
  }
}

export async function writeCached(folder: string, key: string, reply: unknown): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(join(folder, `${key}.json`), JSON.stringify(reply));
}
