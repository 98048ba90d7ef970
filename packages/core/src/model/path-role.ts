import { nameOf } from "../files/paths.js";

/** What a file is there for. An `asset` is a template, an example, vendored code, data or media. */
export type FileRole = "main" | "reference" | "script" | "test" | "evaluation" | "asset" | "hook" | "manifest";

const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

const EVALUATION_FOLDERS = words("eval evals evaluation evaluations");
const TEST_FOLDERS = words("test tests __tests__ __mocks__ __snapshots__ fixture fixtures testdata");
const ASSET_FOLDERS = words("assets vendor node_modules");
/** Code in these is there to be read or copied. */
const READING_FOLDERS = words("reference references resources");
const SPECIMEN_WORDS = words("template templates example examples sample samples");

const DOCUMENT_EXTENSIONS = words("md markdown mdx mdc txt rst adoc");
const CODE_EXTENSIONS = words(`py pyw sh bash zsh ksh fish bats command js mjs cjs jsx ts mts cts tsx ps1 psm1 bat cmd
  vbs go rb rs pl pm php lua r jl java kt kts scala groovy cs csx fs fsx swift c cc cpp m dart ex exs hs clj tcl awk
  applescript mk`);
const CODE_NAMES = words("makefile gnumakefile justfile rakefile dockerfile");
const MANIFEST_NAMES = words(`package.json package-lock.json pnpm-lock.yaml yarn.lock deno.json requirements.txt
  pyproject.toml uv.lock pipfile go.mod go.sum cargo.toml cargo.lock gemfile composer.json plugin.json marketplace.json
  .mcp.json gemini-extension.json`);
const HOST_MANIFEST = /^agents\/[^/]+\.ya?ml$/;

const TEST_NAME = /\.(?:tests?|spec)\.\w+$|_(?:test\.go|spec\.rb)$|\.bats$|^conftest\.py$/;
const TEST_LIKE_NAME = /^tests?[-_.]|[-_]tests?\.\w+$/i;
const BUILT_NAME = /\.(?:min|bundle|umd)\.\w+$/;

const extensionOf = (name: string): string => /.\.([^.]+)$/.exec(name)?.[1] ?? "";

/** Whether a name says that the file is a program, in any language. */
export function isCodeName(path: string): boolean {
  const name = nameOf(path).toLowerCase();
  return CODE_EXTENSIONS.has(extensionOf(name)) || CODE_NAMES.has(name);
}

/**
 * Whether the name could be a test's or a tool's, such as `test_connection.py` or `load-test.sh`. Only the content
 * tells.
 */
const hasTestLikeName = (path: string): boolean => TEST_LIKE_NAME.test(nameOf(path));

/** Whether a name starts or ends with a word like "template": `report-template`, `example_usage`, `.env.example`. */
function namesSpecimen(stem: string): boolean {
  const parts = stem.split(/[-_. ]/);
  return SPECIMEN_WORDS.has(parts[0] ?? "") || SPECIMEN_WORDS.has(parts.at(-1) ?? "");
}

function isSpecimen(name: string, isCode: boolean): boolean {
  const stem = name.replace(/(?<=.)\.[^.]+$/, "");
  if (SPECIMEN_WORDS.has(extensionOf(name))) return true;
  // A document of examples is there to be read, and a template to be filled in.
  if (!isCode) return DOCUMENT_EXTENSIONS.has(extensionOf(name)) ? name.includes("template") : namesSpecimen(stem);
  // `fill_template.py` and `templates.py` are tools that work on templates.
  return /^(?:example|sample|template)[-_]|[-_.]examples?$|[-.](?:sample|template)$/.test(stem);
}

function roleByPlace(path: string, isCode: boolean): FileRole {
  const folders = path.toLowerCase().split("/");
  const name = folders.pop() ?? "";
  const isBelow = (names: ReadonlySet<string>): boolean => folders.some((folder) => names.has(folder));

  if (name === "skill.md" && folders.length === 0) return "main";
  if (isBelow(EVALUATION_FOLDERS)) return "evaluation";
  if (isBelow(TEST_FOLDERS) || (isCode && TEST_NAME.test(name))) return "test";
  if (!isCode && /^test[-_]/.test(name) && !isBelow(READING_FOLDERS)) return "test";
  if (isBelow(ASSET_FOLDERS) || folders.some(namesSpecimen)) return "asset";
  if (isSpecimen(name, isCode) || BUILT_NAME.test(name)) return "asset";
  if (MANIFEST_NAMES.has(name) || HOST_MANIFEST.test(path)) return "manifest";
  if (name === "hooks.json" || (isCode && folders[0] === "hooks")) return "hook";
  if (isCode) return isBelow(READING_FOLDERS) ? "asset" : "script";
  return DOCUMENT_EXTENSIONS.has(extensionOf(name)) || isBelow(READING_FOLDERS) ? "reference" : "asset";
}

/** What only a file's content tells. */
export interface RoleClues {
  readonly isCode: boolean;
  /** Asked only where the name may be a test's. */
  readonly isTestCode: () => boolean;
}

/** The role of a path inside a skill. Without clues, the name alone decides. */
export function roleOfPath(path: string, clues?: RoleClues): FileRole {
  const isCode = clues?.isCode ?? isCodeName(path);
  const role = roleByPlace(path, isCode);
  if (!isCode || role === "evaluation" || !hasTestLikeName(path)) return role;
  return (clues?.isTestCode() ?? role === "script") ? "test" : role;
}
