import {
  allFindings,
  assemble,
  RULE_CRASHED,
  type CheckedSkill,
  type Discovery,
  type Executor,
  type FileTree,
  type ResolvedConfig,
  type RunOptions,
  type RunResult,
  type SkillSource,
} from "@skillcheck/core";
import { causeOf } from "../file-errors.js";
import { markUsed, pack, readRun, unpack, writeRun, type StoredRun, type StoredSkill } from "./cache-file.js";
import { digestOf } from "./digest.js";
import { addRead, stillHold, type Reads } from "./reads.js";
import { ownerOf, recorderFor, type RecordedSkill } from "./recorder.js";
import { hasSecretInPath } from "./secrets.js";

export interface Cache {
  readonly file: string;
  /** All that decides a result, other than the files: the build, the config and the flags. */
  readonly key: string;
  /** The tree that every skill and plugin is in. */
  readonly disk: FileTree;
  /** Set where a pack may keep state between skills, so that one outcome means nothing without the others. */
  readonly isAllOrNothing: boolean;
  /** Told why the run could not be stored, as a clause. */
  readonly onNotStored: (cause: string) => void;
}

export interface CachedRun {
  readonly result: RunResult;
  /**
   * Whether the whole result came from the cache. If so, none of its paths holds a secret, or it would not have been
   * stored.
   */
  readonly isReused: boolean;
}

/** A digest of a discovery or a source, which reads no file. Of a function, only its presence counts. */
function identityOf(found: object): string {
  return digestOf(
    JSON.stringify(found, (key, value: unknown) => (key === "tree" ? undefined : typeof value === "function" || value)),
  );
}

/**
 * Gives the result that `runWith` gives. The stored result serves if nothing that it read has changed. Otherwise the executor
 * checks the skills whose stored outcomes no longer hold, and must hand `accept` what a `Recorder` returned.
 */
export async function runCached(
  cache: Cache,
  executor: Executor,
  discovery: Discovery,
  config: ResolvedConfig,
  options: RunOptions,
): Promise<CachedRun> {
  const { sources, unread, neighbours = [], plugins = [] } = discovery;
  const owners = new Map([...sources, ...neighbours, ...plugins].map((source) => [ownerOf(source), source]));
  const holds = (reads: Reads): boolean => stillHold(reads, cache.disk, (owner) => owners.get(owner)?.ignores);

  const read = readRun(cache.file, cache.key);
  const stored = read && holds(read.sharedReads) ? read : undefined;
  const kept = new Map<SkillSource, StoredSkill>();
  const identities = new Map(sources.map((source) => [source, identityOf(source)]));
  for (const [source, identity] of identities) {
    const skill = stored?.skills.get(identity);
    if (skill && holds(skill.reads)) kept.set(source, skill);
  }
  const found = identityOf({ sources: [...identities.values()].join(), unread, neighbours, plugins });
  if (stored?.discovery === found && kept.size === sources.length && holds(stored.crossSkillReads)) {
    markUsed(cache.file);
    return { result: unpack(stored.result) as RunResult, isReused: true };
  }

  const outcomes = new Map<SkillSource, CheckedSkill>();
  for (const [source, { outcome }] of cache.isAllOrNothing ? [] : kept) {
    if (outcome) outcomes.set(source, unpack(outcome) as CheckedSkill);
  }
  const sharedReads: Reads = stored && outcomes.size > 0 ? stored.sharedReads : new Map();
  function accept(source: SkillSource, recorded: CheckedSkill): void {
    const { ownReads, sharedReads: more, holdsSecret, ...checked } = recorded as RecordedSkill;
    for (const [question, answer] of more) addRead(sharedReads, question, answer);
    kept.set(source, { reads: ownReads, outcome: holdsSecret ? undefined : pack(checked) });
    outcomes.set(source, checked);
    options.onProgress?.(outcomes.size, sources.length);
  }
  const recorder = recorderFor(discovery, cache.disk, config, options);
  const check = (source: SkillSource): void => accept(source, recorder.check(source));
  const unchecked = (): SkillSource[] => sources.filter((source) => !outcomes.has(source));
  await executor({ sources: unchecked(), check, accept });
  unchecked().forEach(check);

  const crossSkillReads: Reads = new Map();
  const watched = recorder.watch(crossSkillReads);
  const byWatched = new Map(sources.map((source, index) => [watched.sources[index], outcomes.get(source)]));
  const result = assemble(watched, config, options, (source) => byWatched.get(source) as CheckedSkill);

  const skills = new Map([...kept].map(([source, skill]) => [identityOf(source), skill]));
  const secrets = [...outcomes.values()].flatMap((outcome) => outcome.secrets);
  const allReads = [sharedReads, crossSkillReads, ...[...kept.values()].map(({ reads }) => reads)];
  if (hasSecretInPath(result, allReads, secrets, config)) cache.onNotStored("a path holds a secret");
  // A crash may not happen again.
  else if (!allFindings(result).some(({ rule }) => rule === RULE_CRASHED))
    store(cache, { sharedReads, skills, discovery: found, crossSkillReads, result: pack(result) });
  return { result, isReused: false };
}

function store({ file, key, onNotStored }: Cache, run: StoredRun): void {
  try {
    writeRun(file, key, run);
  } catch (error) {
    onNotStored(`${file} cannot be written (${causeOf(error)})`);
  }
}
