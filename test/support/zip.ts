import { crc32, deflateRawSync } from "node:zlib";

export interface ZipItem {
  readonly name: string;
  readonly content?: string | Uint8Array;
  /** Makes it a symbolic link to this target. */
  readonly link?: string;
  readonly method?: number;
  readonly encrypted?: boolean;
  readonly declaredSize?: number;
  readonly localName?: string;
  readonly checksum?: number;
  /** How the name is stored. By default in UTF-8. */
  readonly nameBytes?: Uint8Array;
  readonly unicodePath?: string;
  /** Leaves it out of the directory. */
  readonly unlisted?: boolean;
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

/** A zip archive, with the freedom to write what no archiver would. */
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
    const common = packed(
      [2, 20],
      [2, Number(encrypted)],
      [2, method],
      [4, 0],
      [4, item.checksum ?? crc32(content)],
      narrow(data.length),
      narrow(size),
    );
    const [local, listed] = [item.localName ?? name, name].map((text) => Buffer.from(item.nameBytes ?? text)) as [
      Buffer,
      Buffer,
    ];
    const unicode = Buffer.from(item.unicodePath ?? "");
    const extra = wide
      ? packed([2, 1], [2, 24], [8, size], [8, data.length], [8, offset])
      : unicode.length > 0
        ? Buffer.concat([packed([2, 0x7075], [2, 5 + unicode.length], [1, 1], [4, crc32(listed)]), unicode])
        : Buffer.alloc(0);
    const mode = link === undefined ? 0o100644 : 0o120777;
    const body = Buffer.concat([
      packed([4, 0x04034b50]),
      common,
      packed([2, local.length], [2, extra.length]),
      local,
      extra,
      data,
    ]);
    bodies.push(body);
    if (!item.unlisted)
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

/** The file in which macOS keeps another file's attributes. */
export function appleDouble(attributes = "com.apple.quarantine\0" + "0081;5f3a;Google Chrome;"): Buffer {
  const header = Buffer.alloc(38);
  header.write("\0\x05\x16\x07\0\x02\0\0Mac OS X        \0\x01\0\0\0\x09\0\0\0\x26", "latin1");
  header.writeUInt32BE(attributes.length, 34);
  return Buffer.concat([header, Buffer.from(attributes)]);
}
