import { deflateRawSync } from "node:zlib";

export interface ZipItem {
  readonly name: string;
  readonly content?: string | Uint8Array;
  /** Makes it a symbolic link to this target. */
  readonly link?: string;
  readonly method?: number;
  readonly encrypted?: boolean;
  readonly declaredSize?: number;
  readonly localName?: string;
  /** Written as it is, in place of the compressed content. */
  readonly data?: Uint8Array;
  /** Keeps the sizes and the offset in a Zip64 field. */
  readonly wide?: boolean;
}

/** Little-endian numbers, each given as [bytes, value]. */
function packed(...fields: [number, number][]): Buffer {
  return Buffer.concat(
    fields.map(([length, value]) => {
      const bytes = Buffer.alloc(length);
      bytes.writeUIntLE(value, 0, Math.min(length, 6));
      return bytes;
    }),
  );
}

/** A zip archive, with the freedom to write what no archiver would. It has no checksums. */
export function zip(files: readonly ZipItem[] | Readonly<Record<string, string | Uint8Array>>): Buffer {
  const items: readonly ZipItem[] = Array.isArray(files)
    ? files
    : Object.entries(files).map(([name, content]) => ({ name, content }));
  const [bodies, directory]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const { name, link, method = 8, encrypted = false, wide = false, ...item } of items) {
    const content = Buffer.from(link ?? item.content ?? "");
    const data = item.data ?? (method === 8 ? deflateRawSync(content) : content);
    const size = item.declaredSize ?? content.length;
    const narrow = (value: number): [number, number] => [4, wide ? 0xffffffff : value];
    const common = packed([2, 20], [2, Number(encrypted)], [2, method], [8, 0], narrow(data.length), narrow(size));
    const [local, listed] = [Buffer.from(item.localName ?? name), Buffer.from(name)];
    const extra = wide ? packed([2, 1], [2, 24], [8, size], [8, data.length], [8, offset]) : Buffer.alloc(0);
    const mode = link === undefined ? 0o100644 : 0o120777;
    const body = Buffer.concat([packed([4, 0x04034b50]), common, packed([2, local.length], [2, 0]), local, data]);
    bodies.push(body);
    directory.push(
      packed([4, 0x02014b50], [2, 0x0314]),
      common,
      packed([2, listed.length], [2, extra.length], [8, 0], [2, mode], narrow(offset)),
      listed,
      extra,
    );
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const end = packed(
    [4, 0x06054b50],
    [4, 0],
    [2, items.length],
    [2, items.length],
    [4, listing.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...bodies, listing, end]);
}
