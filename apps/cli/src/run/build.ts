import { version } from "../version.js";

let checksum = "";

export function setChecksum(ofBundle = ""): void {
  checksum = ofBundle;
}

/** Tells the running code from any other. Every commit that is installed from git has the same version. */
export const buildId = (): string => `${version} ${checksum}`;
