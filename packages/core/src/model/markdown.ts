import type { Nodes, Parents, Root } from "mdast";
import { addToGroup } from "../lists.js";
import { countsOf, type Counts } from "../text/measure.js";
import type { Passage, Place } from "../text/passage.js";
import { ViewHolder } from "./cached-view.js";
import { LIMITS } from "../limits.js";
import { findExtremeDensity } from "./markdown-density.js";
import { findExtremeNesting } from "./markdown-nesting.js";
import {
  anchorsOf,
  codeBlocksOf,
  inlineCodeOf,
  proseOf,
  sectionsOf,
  type CodeBlock,
  type Prose,
  type Section,
} from "./markdown-views.js";

/** CommonMark with GitHub's extensions, to an mdast tree with offsets. */
export type MarkdownParser = (text: string) => Root;
export type MarkdownNode<Type extends Nodes["type"] = Nodes["type"]> = Extract<Nodes, { type: Type }>;

interface NodeIndex {
  readonly byType: ReadonlyMap<string, readonly Nodes[]>;
  readonly inOrder: readonly Nodes[];
  readonly tooDeepAt?: Place;
}

const UNPARSED: NodeIndex = { byType: new Map(), inOrder: [] };

/** Views of a Markdown text. It is parsed once, when a view first needs that. */
export class Markdown extends ViewHolder {
  readonly passage: Passage;
  readonly #parser: MarkdownParser;
  #index?: NodeIndex;
  #parents?: ReadonlyMap<Nodes, Parents>;
  #excess?: { readonly at: Place | undefined; readonly isDensity: boolean };
  #counts?: Counts;
  #prose?: readonly Prose[];
  #sections?: readonly Section[];
  #codeBlocks?: readonly CodeBlock[];
  #inlineCode?: readonly Passage[];
  #anchors?: ReadonlySet<string>;

  constructor(passage: Passage, parser: MarkdownParser) {
    super();
    this.passage = passage;
    this.#parser = parser;
  }

  get text(): string {
    return this.passage.text;
  }

  get counts(): Counts {
    return (this.#counts ??= countsOf(this.text));
  }

  /** Where the nesting, or the density of marks, passes its limit. Such a text has no nodes. Asking this parses nothing. */
  get tooDeepAt(): Place | undefined {
    return this.#index?.tooDeepAt ?? this.#foundExcess.at;
  }

  /** Whether `tooDeepAt` is there for a paragraph with thousands of marks, and not for nesting. */
  get isTooDense(): boolean {
    return this.#foundExcess.isDensity;
  }

  get #foundExcess(): { readonly at: Place | undefined; readonly isDensity: boolean } {
    if (this.#excess) return this.#excess;
    const deepAt = findExtremeNesting(this.passage);
    const denseAt = deepAt ? undefined : findExtremeDensity(this.passage);
    return (this.#excess = { at: deepAt ?? denseAt, isDensity: denseAt !== undefined });
  }

  /** @internal `tooDeepAt`, but only if parsing has been tried. */
  get parsingRefusedAt(): Place | undefined {
    return this.#index?.tooDeepAt;
  }

  /** The nodes of these types, in the order of the text. */
  nodes<Type extends Nodes["type"]>(...types: readonly [Type, ...Type[]]): readonly MarkdownNode<Type>[] {
    const { byType, inOrder } = this.#indexed;
    const wanted: readonly string[] = types;
    const found =
      types.length === 1 ? (byType.get(types[0]) ?? []) : inOrder.filter(({ type }) => wanted.includes(type));
    return found as readonly MarkdownNode<Type>[];
  }

  parentOf(node: Nodes): Parents | undefined {
    return (this.#parents ??= parentsOf(this.#indexed.inOrder)).get(node);
  }

  /** A node's source text and place. */
  passageOf({ position }: Nodes): Passage {
    return this.passage.slice(position?.start.offset ?? 0, position?.end.offset ?? 0);
  }

  /** Paragraphs, headings and table cells, with their code blanked out. */
  get prose(): readonly Prose[] {
    return (this.#prose ??= proseOf(this));
  }

  get sections(): readonly Section[] {
    return (this.#sections ??= sectionsOf(this));
  }

  get codeBlocks(): readonly CodeBlock[] {
    return (this.#codeBlocks ??= codeBlocksOf(this));
  }

  /** Each code span, without its backticks. */
  get inlineCode(): readonly Passage[] {
    return (this.#inlineCode ??= inlineCodeOf(this));
  }

  /** What a link's `#fragment` can name, in lower case. */
  get anchors(): ReadonlySet<string> {
    return (this.#anchors ??= anchorsOf(this));
  }

  get #indexed(): NodeIndex {
    return (this.#index ??= this.#parse());
  }

  #parse(): NodeIndex {
    if (this.tooDeepAt) return { ...UNPARSED, tooDeepAt: this.tooDeepAt };
    const byType = new Map<string, Nodes[]>();
    const inOrder: Nodes[] = [];
    // Parsers drop a leading U+FEFF and shift their offsets.
    const pending: Nodes[] = [this.#parser(this.text.replace(/^\uFEFF/, " "))];
    const depths = [0];
    for (let node = pending.pop(); node; node = pending.pop()) {
      const { type } = node;
      const depth = (depths.pop() ?? 0) + Number(type !== "list");
      // The 3 allows for the root, the innermost paragraph and its text, which every tree has.
      if (depth > LIMITS.markdownDepth + 3) return { ...UNPARSED, tooDeepAt: this.passageOf(node).at };
      inOrder.push(node);
      addToGroup(byType, type, node);
      if (type === "text" || !("children" in node)) continue;
      for (let index = node.children.length - 1; index >= 0; index--) {
        pending.push(node.children[index] as Nodes);
        depths.push(depth);
      }
    }
    return { byType, inOrder };
  }
}

function parentsOf(nodes: readonly Nodes[]): Map<Nodes, Parents> {
  const parents = new Map<Nodes, Parents>();
  for (const node of nodes) if ("children" in node) for (const child of node.children) parents.set(child, node);
  return parents;
}
