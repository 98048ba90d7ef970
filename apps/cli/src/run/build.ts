import { version } from "../version.js";

let checksum = "";

export function setChecksum(ofBundle = ""): void {
  checksum = ofBundle;
}

/** Identifies the running build. The version alone would not, since installs of different Git commits share it. */
export const buildId = (): string => `${version} ${checksum}`;
