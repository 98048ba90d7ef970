import {
  ancestorsOf,
  checkSkill,
  Skill,
  type CheckedSkill,
  type Discovery,
  type FileTree,
  type Ignores,
  type PluginSource,
  type ResolvedConfig,
  type RunOptions,
  type SkillSource,
} from "@skillcheck/core";
import { recording, recordingIgnores, type Reads } from "./reads.js";
import { holdsSecret } from "./secrets.js";

/** A skill's outcome, with all that was read for it. It is plain data, which can be sent between threads. */
export interface RecordedSkill extends CheckedSkill {
  /** The reads of the skill's own files, and of the ignore rules for them. */
  readonly ownReads: Reads;
  /**
   * All other reads. Rules remember these from one skill to the next without repeating them, so every outcome of the
   * run is taken to depend on them.
   */
  readonly sharedReads: Reads;
  readonly holdsSecret: boolean;
}

export interface Recorder {
  check(source: SkillSource): RecordedSkill;
  /** The same discovery, with what is read through it from now on noted in `reads`. */
  watch(reads: Reads): Discovery;
}

/** Names the skill or plugin that an `ignores` belongs to. */
export function ownerOf(source: SkillSource | PluginSource): string {
  return "fileName" in source ? `${source.folder}/${source.fileName}` : source.folder;
}

/** Checks the skills of a discovery, which must all be in `disk`, and notes what each outcome depends on. */
export function recorderFor(
  discovery: Discovery,
  disk: FileTree,
  config: ResolvedConfig,
  options: RunOptions,
): Recorder {
  // The folders above the skills, such as the home folder, where unrelated entries come and go.
  const above = new Set(discovery.sources.flatMap(({ folder }) => ancestorsOf(folder).slice(1)));
  let sharedReads: Reads = new Map();
  const tree = recording(
    disk,
    () => sharedReads,
    (folder) => above.has(folder),
  );

  function watched<Source extends SkillSource | PluginSource>(source: Source, reads: Reads): Source {
    const ignores: Ignores | undefined =
      source.ignores && recordingIgnores(source.ignores, ownerOf(source), () => reads);
    return { ...source, tree, ignores };
  }

  return {
    check(source) {
      const ownReads: Reads = new Map();
      sharedReads = new Map();
      const skill = new Skill(
        watched(source, ownReads),
        options.parser,
        recording(
          disk,
          () => ownReads,
          () => false,
        ),
      );
      const checked = checkSkill(skill, config, options);
      return { ...checked, holdsSecret: holdsSecret(skill, checked, config), ownReads, sharedReads };
    },
    watch(reads) {
      sharedReads = reads;
      const { sources, neighbours, plugins } = discovery;
      return {
        ...discovery,
        sources: sources.map((source) => watched(source, reads)),
        ...(neighbours && { neighbours: neighbours.map((source) => watched(source, reads)) }),
        ...(plugins && { plugins: plugins.map((source) => watched(source, reads)) }),
      };
    },
  };
}
