import {
  allFindings,
  check,
  contentSource,
  memoryTree,
  remarkParser,
  RULE_CRASHED,
  Skill,
  SkillcheckError,
  type RunResult,
} from "@skillcheck/core";
import { fastParser } from "@skillcheck/node";
import { catalog } from "@skillcheck/recommended";
import { filesOf, markedText, savedAs, SAVINGS, skillText } from "@skillcheck/testing";
import fc from "fast-check";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { archiveTree } from "../packages/archive/src/index.js";
import * as ci from "../packages/reporter-ci/src/index.js";
import { htmlReport } from "../packages/reporter-html/src/index.js";
import { complianceReport, markdownReport } from "../packages/reporter-markdown/src/index.js";
import { terminalReport } from "../packages/reporter-terminal/src/index.js";
import { zip } from "./support/zip.js";

const RUNS = { seed: Number(process.env.SKILLCHECK_SEED ?? 1), numRuns: Number(process.env.SKILLCHECK_RUNS ?? 150) };
const EVERY_PACK = {
  packs: catalog.packs,
  score: true,
  policy: { requiredMetadata: ["owner"], networkHosts: [], bannedPhrases: ["ebb"], tools: { allow: [] } },
};
const parser = fastParser() ?? remarkParser;
const checkAll = (tree, options = {}) => check(tree, EVERY_PACK, { parser, quotePassages: true, ...options });

// Random bytes seldom get past the first line, so the rules' own examples are cut up and spliced.
const samplesOf = ({ rules }) =>
  rules
    .flatMap(({ examples }) => [...(examples?.valid ?? []), ...(examples?.invalid ?? [])])
    .filter((example) => JSON.stringify(example).length < 2000);
const SAMPLES = catalog.packs.flatMap(samplesOf);
const SAMPLE_LINES = SAMPLES.flatMap((sample) => Object.values(filesOf(sample)))
  .filter((file) => typeof file === "string")
  .flatMap((text) => text.split("\n"));
const MARKS = [
  ..."`*_[]()<>|#:'\"\\{}&!-\t\n 🌊\u0000\u001b\u202e\u00a0",
  "---\n",
  "```",
  "\n\n",
  "  ",
  "<!--",
  "-->",
  "]]>",
  "</script>",
  "%0A::error::",
];

const piece = fc.oneof(
  fc.constantFrom(...MARKS),
  fc.constantFrom(...new Set(SAMPLE_LINES)).map((line) => `${line}\n`),
);
const splices = fc.array(fc.tuple(fc.nat(), fc.nat(4), piece), { maxLength: 4 });
function spliced(text, changes) {
  const characters = Array.from(text);
  for (const [at, removed, added] of changes) characters.splice(at % (characters.length + 1), removed, added);
  return characters.join("");
}
const textFiles = fc
  .tuple(
    fc.constantFrom(...SAMPLES),
    splices,
    fc.array(piece, { maxLength: 12 }),
    fc.constantFrom("py", "sh", "js", "ps1", "md"),
  )
  .map(([sample, changes, pieces, extension]) => {
    const files = Object.entries(
      filesOf(sample, { name: "other", files: { [`scripts/run.${extension}`]: pieces.join("") } }),
    );
    return Object.fromEntries(
      files.map(([path, file]) => [path, typeof file === "string" ? spliced(file, changes) : file]),
    );
  });
const byteFiles = fc.tuple(fc.uint8Array(), fc.uint8Array(), fc.boolean()).map(([main, script, isAfterFields]) => ({
  "a/SKILL.md": isAfterFields ? Buffer.concat([Buffer.from(skillText()), main]) : main,
  "a/scripts/run.py": script,
}));

function expectSound(result: RunResult, files) {
  const findings = allFindings(result);
  expect(findings.filter(({ rule }) => rule === RULE_CRASHED).map(({ message }) => message)).toEqual([]);
  const edits = findings.flatMap(({ file, fix }) => fix?.edits.map((edit) => ({ file, ...edit })) ?? []);
  const passages = result.skills.flatMap(({ questions }) => questions).flatMap((question) => question.passages);
  // What a link leads to is read under the link's name.
  const inFiles = [...findings, ...edits, ...passages].filter(({ file }) => !files[file]?.link);
  for (const location of inFiles) expect(() => markedText(files, location)).not.toThrow();
}

test("any text or bytes give a result, with every range in bounds", () => {
  fc.assert(
    fc.property(fc.oneof(textFiles, textFiles, byteFiles), (files) => expectSound(checkAll(memoryTree(files)), files)),
    RUNS,
  );
});

test("a damaged archive gives a result or a clear refusal", () => {
  const sound = zip({ "a/SKILL.md": skillText({ name: "a" }), "a/scripts/run.sh": "echo tide\n".repeat(40) });
  const damaged = fc
    .array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { minLength: 1, maxLength: 6 })
    .map((changes) => {
      const bytes = Uint8Array.from(sound);
      for (const [at, value] of changes) bytes[at] = value;
      return bytes;
    });
  function outcomeOf(bytes) {
    try {
      return allFindings(checkAll(archiveTree(bytes, "a.zip"))).some(({ rule }) => rule === RULE_CRASHED)
        ? "crash"
        : "sound";
    } catch (error) {
      return error instanceof SkillcheckError ? "sound" : error;
    }
  }
  fc.assert(
    fc.property(fc.oneof(damaged, damaged, fc.uint8Array()), (bytes) => {
      expect(outcomeOf(bytes)).toBe("sound");
    }),
    RUNS,
  );
});

test("CRLF or a BOM changes no other finding", () => {
  // Hosts do mind how a file is saved, and that is for the portability pack and one plugin rule to say.
  const packs = catalog.packs.filter(({ name }) => name !== "portability");
  const BOM_RULE = "plugins/byte-order-mark";
  // It keeps quiet about a script's CRLF where SKILL.md has it too, as in a checkout on Windows.
  const CRLF_RULE = "integrity/script-line-endings";
  const findingsIn = (files) => allFindings(check(memoryTree(files), { ...EVERY_PACK, packs }, { parser }));
  fc.assert(
    fc.property(textFiles, (files) => {
      const all = SAVINGS.map((saving) => findingsIn(savedAs(saving, files)));
      // A host stops at its first fault, so its refusal of a BOM hides any other refusal.
      const isBomRefused = all.flat().some(({ rule, severity }) => rule === BOM_RULE && severity === "error");
      const leftOut = [BOM_RULE, CRLF_RULE, ...(isBomRefused ? ["plugins/install-refused"] : [])];
      const [asWritten, ...others] = all.map((findings) => findings.filter(({ rule }) => !leftOut.includes(rule)));
      for (const other of others) expect(other).toEqual(asWritten);
    }),
    RUNS,
  );
});

test.each(catalog.packs)("the two Markdown parsers give the same findings on every example of $name", (pack) => {
  const differing = samplesOf(pack).filter((sample) => {
    const tree = memoryTree(filesOf(sample, ...(sample.siblings ?? [])));
    return (
      JSON.stringify(allFindings(checkAll(tree))) !==
      JSON.stringify(allFindings(checkAll(tree, { parser: remarkParser })))
    );
  });
  expect(differing.map(({ title }) => title)).toEqual([]);
});

test("every report parses in its format, and a skill's text stays text", () => {
  const options = { repositoryPath: (path) => path, version: "1.0.0" };
  const folder = fc
    .array(fc.constantFrom(...MARKS), { maxLength: 4 })
    .map((marks) => `x${marks.join("").replaceAll("/", "")}`);
  fc.assert(
    fc.property(textFiles, folder, (files, name) => {
      const result = checkAll(
        memoryTree({ ...files, [`${name}/SKILL.md`]: skillText({ name, more: `See [it](<${name}.md>).` }) }),
      );
      const count = allFindings(result).length;
      expect(JSON.parse(ci.jsonReport(result)).summary).toEqual(result.summary);
      expect(JSON.parse(ci.sarifReport(result, options)).runs[0].results.length).toBeGreaterThanOrEqual(count);
      expect(JSON.parse(ci.gitlabReport(result, options)).length).toBeGreaterThanOrEqual(count);
      expect(() => new SaxesParser().write(ci.junitReport(result, options)).close()).not.toThrow();
      expect(ci.githubAnnotations(result, options).match(/^::(?:error|warning|notice) file=/gm)).toHaveLength(count);
      expect(terminalReport(result)).not.toMatch(/[\0\u001b\u202e]/);
      expect(htmlReport(result).match(/<\/script>/g)).toHaveLength(1);
      for (const report of [markdownReport, complianceReport]) {
        const { markdown } = new Skill(contentSource(report(result)), parser).main;
        const markup = markdown.nodes("link", "image", "html").map((node) => markdown.passageOf(node).text);
        expect(markup.filter((text) => !/^<\/?details>/.test(text))).toEqual([]);
      }
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 3 },
  );
});
