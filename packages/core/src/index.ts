export { applyBaseline, baselineOf, type BaselineSite } from "./baseline/apply-baseline.js";
export { formatBaseline, parseBaseline, type Baseline, type BaselineEntry } from "./baseline/baseline.js";

export { defineConfig } from "./config/config.js";
export type {
  Config,
  ConfigSettings,
  DefineConfig,
  DefinedConfig,
  Override,
  RuleSettingsOf,
  TypedConfig,
} from "./config/config.js";
export { unknownName } from "./config/config-shape.js";
export { resolveConfig, withRules, type ResolvedConfig, type ResolveOptions } from "./config/resolve-config.js";
export type { Catalog } from "./config/resolve-packs.js";
export { unknownRule, type ConfiguredRule, type RuleTable } from "./config/resolve-rules.js";

export { isHostSkillsFolder, NEVER_SEARCHED, singleFileLayout, skillFileIn } from "./discovery/conventions.js";
export { staysInBounds, withoutMirrors } from "./discovery/links.js";
export { isPluginPart, nearestPluginFolder, pluginOfCommand, type PluginSource } from "./discovery/plugin-folders.js";
export { discover, whyNoSkills, type Discovery, type SearchRoot, type UnreadFolder } from "./discovery/discover.js";
export {
  contentSource,
  identityOfSkill,
  mainPathOf,
  shownFileOf,
  SKILL_FILE,
  skillPathOf,
  type Ignores,
  type Layout,
  type Scope,
  type SkillSource,
} from "./discovery/skill-source.js";
export type { Rival, Standing } from "./discovery/standing.js";

export { applyFixes } from "./engine/apply-fixes.js";
export { check, type CheckOptions } from "./engine/check.js";
export { ENGINE_RULES, NOT_CHECKED, RULE_CRASHED } from "./engine/engine-findings.js";
export { locate } from "./engine/locate.js";
export { withMaskedPaths } from "./engine/masked-paths.js";
export { reopenSkill } from "./engine/reopen.js";
export { allFindings, countOf, filterFindings, summarize, unfolded, type Repeat } from "./engine/result.js";
export type {
  Excerpt,
  Finding,
  Judgement,
  LocatedFix,
  OpenQuestion,
  Outline,
  RuleInfo,
  RunResult,
  SkillResult,
  Summary,
  SuppressedFinding,
} from "./engine/result.js";
export type * from "./engine/report-data/index.js";
export { checkSkill, type CheckedSkill } from "./engine/check-skill.js";
export { assemble } from "./engine/assemble.js";
export { run, runWith, type Executor, type RunOptions, type Work } from "./engine/run.js";
export { messageOf, SkillcheckError } from "./errors.js";
export { addToGroup, compareText, groupBy, highestFirst } from "./lists.js";

export {
  byName,
  entriesLike,
  entriesNamed,
  entriesOf,
  entryIn,
  peek,
  type FileTree,
  type RefusedEntry,
  type TreeEntry,
} from "./files/file-tree.js";
export { MAX_LINK_HOPS } from "./files/links.js";
export { memoryTree, type MemoryFile, type MemoryFiles } from "./files/memory-tree.js";
export { ancestorsOf, isWithin, joinPath, nameOf, parentOf, relativePath } from "./files/paths.js";
export type { Resolution } from "./files/resolve.js";

export { remarkParser } from "./model/remark-parser.js";
export { cachedView } from "./model/cached-view.js";
export { ownLoaderOf } from "./model/own-loader.js";
export { perFolder } from "./model/per-folder.js";
export { guideRequiringField, isFieldInReadme } from "./model/readme-fields.js";
export { isVariableSetByProgram } from "./model/variable-setters.js";
export { readerOfField } from "./model/field-readers.js";
export { dataOf, dataOfFields, fieldOf, isScalar, TYPE_NAMES } from "./model/fields.js";
export type { Field, Json, ListValue, MappingValue, ScalarValue, Value } from "./model/fields.js";
export type { FileContent } from "./model/file-content.js";
export type { Frontmatter } from "./model/frontmatter.js";
export type { SkippedEntry } from "./model/inventory.js";
export { LIMITS } from "./limits.js";
export type { Markdown, MarkdownNode, MarkdownParser } from "./model/markdown.js";
export { plainTextOf, type CodeBlock, type Prose, type Section } from "./model/markdown-views.js";
export { findObstacle, type Need, type Obstacle } from "./model/obstacle.js";
export { readJson, type JsonProblem, type JsonReading } from "./model/json.js";
export { marketplacesAround, pluginAt, pluginsAround } from "./model/plugin.js";
export type { Marketplace, MarketplaceEntry, Plugin, PluginRoot } from "./model/plugin.js";
export type { PluginFile } from "./model/plugin-file.js";
export { isCodeName, roleOfPath, type FileRole, type RoleClues } from "./model/path-role.js";
export { originOfCopy } from "./model/copied-page.js";
export { isInAgentsView, isMeantToResolve } from "./model/reference-intent.js";
export type { Reference } from "./model/references.js";
export { Skill, type SkillKind } from "./model/skill.js";
export type { SkillFile } from "./model/skill-file.js";
export { toolEntriesOf, type ToolEntry } from "./model/tool-list.js";
export type { YamlProblem } from "./model/yaml-recovery.js";
export { readYaml, type YamlReading } from "./model/yaml-values.js";

export type { FindingAdditions, SkillAdditions } from "./rules/additions.js";
export type { Cause } from "./rules/cause.js";
export type { Draft } from "./rules/draft.js";
export type { Level, RuleSetting, RuleSettings } from "./rules/rule-settings.js";
export type { Example, Examples, InvalidExample, SkillSketch } from "./rules/example.js";
export { edit, type Fix } from "./rules/fix.js";
export { defineSetting, option, type Option, type Options, type OptionValues, type Setting } from "./rules/option.js";
export { definePack, rulesOf } from "./rules/pack.js";
export type { FieldDeclaration, FieldForm, FinishContext, KnownFields, Pack, PackRule } from "./rules/pack.js";
export { defineCollectionRule, definePluginRule, defineQuestion, defineRule, SEVERITIES } from "./rules/rule.js";
export type {
  Collection,
  CollectionContext,
  Member,
  Messages,
  PluginRuleContext,
  Report,
  ReportExtras,
  Rule,
  RuleContext,
  RunContext,
  Severity,
  SkillContext,
  Wording,
} from "./rules/rule.js";
export type { Edit } from "./text/edit.js";
export { doubleQuote } from "./rules/yaml-edits.js";

export { jsonTreeOf } from "./text/json-tree.js";
export type { Location, Range } from "./text/location.js";
export { countsOf, lengthOf, type Counts } from "./text/measure.js";
export { contains, escapeRegExp, Passage, placeOf, spanning, Match, type Place, type Placed } from "./text/passage.js";
export { fitsWildcard } from "./text/wildcards.js";
export { figure, labelOf, listed, nearest, nearMiss, plural, quote, someOf } from "./text/phrasing.js";
export { sha256Of } from "./text/sha256.js";
export { parseStored, type StoredFormat } from "./text/stored-json.js";
export { maskFor, maskStrings, type Mask } from "./rules/masking.js";
export { rulePage } from "./rules/rule-page.js";
export { visible, visibleJson, visibleLine } from "./text/visible.js";

export { overlayTree } from "./files/overlay-tree.js";
export { planFixes, type FixedFile, type FixOptions, type FixPlan } from "./fixing/plan-fixes.js";
export type { DroppedFix } from "./fixing/settle.js";
export { linkTargetsOf } from "./model/inventory.js";
export { collectionFolderOf, isRepositoryRoot, singleHostFoldersOf } from "./model/surroundings.js";

export { CAPABILITY_LABELS } from "./reporting/capability-labels.js";
export { countChanges, FILE_CHANGES } from "./reporting/file-changes.js";
export { lockHidesFindings, lockOverview, type LockOverview } from "./reporting/lock-overview.js";
export { SCORE_WORDING } from "./reporting/score-wording.js";
export { decisionOf, DECISIONS, gapsFirst } from "./reporting/security.js";
export { ignoredNote, leftOutNote, setAsideNote } from "./reporting/summary-notes.js";
export { byGravity, errorsFirst, tallies, tallyOf, worstSeverityOf } from "./reporting/tallies.js";
