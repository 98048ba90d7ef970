import { defineSetting, option } from "@skillcheck/core";
import * as v from "valibot";
import type { ScanLimits } from "../result.js";

export const DEFAULT_SCAN_LIMITS: ScanLimits = { files: 150, fileBytes: 256 * 1024, totalBytes: 5 * 1024 * 1024 };

const limit = (key: keyof ScanLimits): v.GenericSchema<number | undefined, number> =>
  v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), DEFAULT_SCAN_LIMITS[key]);

export const scanLimits = defineSetting(
  "scanLimits",
  option.custom<ScanLimits>(
    v.strictObject({ files: limit("files"), fileBytes: limit("fileBytes"), totalBytes: limit("totalBytes") }),
    "an object with any of files, fileBytes and totalBytes, each a whole number above 0",
    DEFAULT_SCAN_LIMITS,
    "How much of each skill the security scan reads.",
  ),
);
