import { rulesOf } from "@skillcheck/core";
import { catalog } from "@skillcheck/recommended";
import { expect, test } from "vitest";
import { complianceCriteria } from "../packages/reporter-markdown/src/index.js";
import { house, houseCriteria } from "../rulepacks/house-kyberforge/src/index.js";

const rules = rulesOf(catalog.packs);

test("a rule or question of a default pack covers every compliance criterion", () => {
  const covered = rules
    .filter(({ pack }) => catalog.defaults.includes(pack.name))
    .flatMap(({ rule }) => rule.covers ?? []);
  expect(complianceCriteria.map(({ id }) => id).filter((id) => !covered.includes(id))).toEqual([]);
});

test("no rule covers an R-number that the compliance report lacks", () => {
  const known = complianceCriteria.map(({ id }) => id);
  const claimed = rules.flatMap(({ rule }) => rule.covers ?? []).filter((id) => /^R\d/.test(id));
  expect(claimed.filter((id) => !known.includes(id))).toEqual([]);
});

test("every house criterion is checked by house or spec", () => {
  const available = rules.map(({ id }) => id).filter((id) => /^(?:house|spec)\//.test(id));
  expect(houseCriteria.filter(({ checkedBy }) => checkedBy.length === 0)).toEqual([]);
  expect(houseCriteria.flatMap(({ checkedBy }) => checkedBy).filter((id) => !available.includes(id))).toEqual([]);
});

test.each(rulesOf([house]))("$id checks a criterion of its own dimension and tier", ({ id, rule }) => {
  const own = houseCriteria.filter(({ checkedBy }) => checkedBy.includes(id));
  expect(own.map(({ dimension, tier }) => `${dimension} ${tier}`)).toContain(`${rule.dimension} ${rule.severity}`);
});

test("the rules that house supersedes or retunes exist", () => {
  const named = [...house.rules.flatMap((rule) => rule.supersedes ?? []), ...Object.keys(house.retune)];
  expect(named.filter((id) => !rules.some((rule) => rule.id === id))).toEqual([]);
});
