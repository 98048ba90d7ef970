import { skillOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { findInconsistentTerms, findTrigger, isEnglish, isHandInvoked, spellingsOf } from "../src/index.js";

test.each([
  "Tide tables",
  "Tide charts w/o z-index tricks",
  "Samsung tide widgets: young sailors, suspicion, coercion, cacao cargo",
  "Tailors a résumé to the café trade.",
  "Looks up tides in Los Angeles and Las Vegas for the user.",
  'Prints tides. Triggers on "潮汐", "涨潮时间" and "die Gezeiten".',
])("English: %s", (text) => expect(isEnglish(text)).toBe(true));

test.each([
  "Zeigt die Gezeiten eines Hafens an.",
  "Genera tablas de mareas a partir del puerto.",
  "Gera a tabela de marés do porto.",
  "Mostra le maree in un porto.",
  "Toont getijden in de haven.",
  "Generowanie tabeli plywow do portu",
  "Pokazuje godziny przyplywu",
  "Meta-skill para consultar mareas",
  "Sprawdz przyplyw w porcie",
  "Prediccion de mareas",
  "Gezeiten berechnen, Tabellen exportieren",
  "Hiển thị thủy triều tại cảng.",
  "Показывает приливы через REST API.",
  "使用 NOAA API 查询潮汐",
  "항구의 조석 시간을 JSON으로 출력",
])("not English: %s", (text) => expect(isEnglish(text)).toBe(false));

test("a trigger may be an entry of a list in when_to_use", () => {
  const skill = skillOf({ description: "Prints tides.", fields: "when_to_use:\n  - Planning a crossing" });
  expect(findTrigger(skill)?.text).toBe("Planning a crossing");
});

test.each([
  ["true", true],
  ["Yes", true],
  ["false", false],
])("disable-model-invocation: %s", (value, expected) => {
  expect(isHandInvoked(skillOf({ fields: `disable-model-invocation: ${value}` }))).toBe(expected);
});

test("spellings can be compared across skills", () => {
  const skills = ["Start a sub-agent.", "Start a subagent, and wait for the subagent."].map((body) =>
    skillOf({ body }),
  );
  expect(findInconsistentTerms(skills.flatMap((skill) => spellingsOf(skill)))).toMatchObject([
    { usual: { spelling: "subagent", count: 2 }, rare: { spelling: "sub-agent", count: 1 } },
  ]);
});
