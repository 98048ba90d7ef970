import { visibleJson } from "@skillcheck/core";
import { expect, test } from "vitest";
import { jsonReport, jsonReportInParts } from "../src/index.js";
import { HOSTILE, resultOf } from "./results.js";

test.each([1, 50, 51, 100])("the parts of a report on %i skills make the text that one call would", (count) => {
  const more = `A squall ${HOSTILE}\n    null\n  ]`;
  const result = resultOf(...Array.from({ length: count }, (_, index) => ({ name: `tides-${index}`, more })));
  expect(jsonReport(result)).toBe(visibleJson({ version: 1, ...result, rules: undefined }));
  expect([...jsonReportInParts(result)].length > 1).toBe(count > 50);
});
