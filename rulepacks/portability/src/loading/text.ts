import { cachedView, type Skill } from "@skillcheck/core";

/**
 * The main file as UTF-8. Its offsets match `skill.main.text`, but a lone CR is kept, since hosts do not treat it as a
 * line end.
 */
export const utf8TextOf = cachedView(({ main: { content } }: Skill): string =>
  content.bytes.includes(0x0d)
    ? new TextDecoder().decode(content.bytes).replaceAll("\r\n", "\n")
    : content.passage.text,
);

/** The main file, where a byte order mark declares it to be UTF-16 or UTF-32. */
export const wideTextOf = cachedView(({ main: { content } }: Skill): string | undefined => {
  const { bytes } = content;
  const startsWith = (...mark: number[]): boolean => mark.every((byte, index) => bytes[index] === byte);
  const text = ((): string | undefined => {
    if (startsWith(0xff, 0xfe, 0, 0)) return decodeUtf32(bytes, true);
    if (startsWith(0, 0, 0xfe, 0xff)) return decodeUtf32(bytes, false);
    if (startsWith(0xff, 0xfe)) return new TextDecoder("utf-16le").decode(bytes);
    return startsWith(0xfe, 0xff) ? new TextDecoder("utf-16be").decode(bytes) : undefined;
  })();
  return text?.replaceAll("\r\n", "\n");
});

function decodeUtf32(bytes: Uint8Array, isLittleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: Math.floor(bytes.length / 4) - 1 }, (_, index) =>
    String.fromCodePoint(Math.min(view.getUint32(4 * index + 4, isLittleEndian), 0x10ffff)),
  ).join("");
}
