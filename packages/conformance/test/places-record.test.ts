import { expect, test } from "vitest";
import { PINNED, readRecord } from "../src/matrix.js";
import { HOMES } from "../src/places/homes.js";
import { inMemory, PLACES_RECORD, predictHome } from "../src/places/predict.js";

const record = readRecord(PLACES_RECORD);

test.each(Object.entries(HOMES).filter(([, { steps }]) => !steps))(
  "list says what the hosts did: %s",
  (title, home) => {
    expect(predictHome(home, inMemory(home))).toEqual(record.rows[title]);
  },
);

test("the record is of the versions that the profiles name, and of today's homes", () => {
  expect(PINNED).toMatchObject(record.versions);
  expect(Object.keys(record.rows)).toEqual(Object.keys(HOMES));
});
