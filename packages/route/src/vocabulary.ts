import { stem } from "porter2";

const wordsIn = (list: string): string[] => list.trim().split(/\s+/);

/** Stop words: they do not help to tell one task from another. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  wordsIn(`
    a about above across after again against all along already also although always am among an and another any anything
    are aren around as at be because been before being below between both but by can cannot could couldn d did didn do
    does doesn doing don done down during e each eg either else etc even ever every everything few for from further g had
    has have having he her here him his how however i ie if in instead into is isn it its itself just least less let ll m
    may me might more most much must my need needed needs neither never no nor not nothing now of off on once one only
    onto or other others otherwise our out over own per please rather re s same shall she should so some someone
    something still such t than that the their them then there these they this those though through to too two under
    unless until up upon us use used uses using ve very via want wants was we well were what whatever when whenever where
    whether which while who whose why will with within without won would yet you your
  `),
);

/** The stems of words that turn up in tasks of every kind: how one asks, where files are, what to hand back. */
export const EVERYDAY_STEMS: ReadonlySet<string> = new Set(
  wordsIn(`
    able accurate action actual add additional allow answer app application apply appropriate approach ask assistant
    assume available avoid back base based basic begin best better build call case change check choose claude clean clear
    code column come common complete comprehensive consider consistent contain content context correct count cover create
    current custom data day decide default define deliverable describe description detail determine different directly
    directory easy end ensure entry exact exactly example exist expect explain explicit fail field file fill final find
    finish first fix folder follow format found full general generate get give given go goal good guidance guide handle
    help high hold home identify implement implementation important improve include information input inside instruction
    invoke item job json keep key kind know large last later leave level like line list load locate long look low made
    main make many match md mean mention method miss multiple name necessary new next note number object often old open
    option order original output overall part pass path perform place point possible practice prepare present problem
    process produce project proper provide purpose put question quick read ready real reason record related relevant
    report request require requirement respond result return right root row run sample save say second section see
    select set several short show simple single skill small source specific specify src standard start state step store
    string structure successful summary support sure system take task team tell text thing think three time tmp today
    tool top total trigger try turn txt type understand update user valid value various verify way week whole work
    workspace write written wrong year
  `).map((word) => stem(word)),
);

/** Everyday names for file types, by extension. */
export const FILE_KINDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "excel spreadsheet": "xls xlsx xlsm",
    "powerpoint slides": "ppt pptx",
    "word document": "doc docx",
    image: "png jpg jpeg webp tiff",
    video: "mp4 mov mkv avi webm",
    audio: "mp3 wav flac m4a",
    "jupyter notebook": "ipynb",
    python: "py",
    javascript: "js jsx mjs",
    typescript: "ts tsx",
    csharp: "cs csproj",
    rust: "rs",
    ruby: "rb",
    kotlin: "kt",
    solidity: "sol",
    terraform: "tf",
    shell: "sh",
    powershell: "ps1",
    batch: "bat",
    latex: "tex",
    yaml: "yml",
  }).flatMap(([kind, endings]) => wordsIn(endings).map((ending) => [ending, kind] as const)),
);
