import { expect, test } from "vitest";
import { differences, PINNED, readRecord } from "../src/matrix.js";
import { REPOSITORIES } from "../src/plugins/inputs/index.js";
import { INSTALL_RECORD, predictInstalls } from "../src/plugins/predict.js";

const record = readRecord(INSTALL_RECORD);
const predicted = predictInstalls(REPOSITORIES);

test("skillcheck expects the skills that the hosts delivered", () => {
  expect(differences(record, predicted)).toEqual([]);
});

test("the record is of the versions that both packs name, and of today's inputs", () => {
  expect(record.versions).toEqual(predicted.versions);
  expect(PINNED).toMatchObject(record.versions);
  expect(Object.keys(record.rows)).toEqual(REPOSITORIES.map(({ title }) => title));
});
