import { isWithin, Passage, type Skill } from "@skillcheck/core";
import type { ScanCoverage } from "../result.js";
import { privateKeysIn } from "./private-keys.js";
import { vendorTokensIn } from "./vendor-tokens.js";

/**
 * The files that the scan did not read to their end, such as build output, and that hold a private key or a vendor's
 * token. It reads each whole, so the caller must have bounded the skill's size.
 */
export function unscannedFilesWithSecrets(skill: Skill, { skipped }: ScanCoverage): string[] {
  const unscanned = skipped.filter(({ reason }) => reason !== "media");
  return skill.files
    .filter((file) => unscanned.some(({ path }) => isWithin(path, file.path)))
    .filter((file) => {
      // Without its NUL bytes, ASCII that was saved as UTF-16 reads as it should.
      const text = new TextDecoder().decode(file.read(file.size).bytes).replaceAll("\0", "");
      const passage = new Passage(text, { file: file.path, start: 0, end: text.length });
      return privateKeysIn(passage).length > 0 || vendorTokensIn(passage).length > 0;
    })
    .map(({ path }) => path);
}
