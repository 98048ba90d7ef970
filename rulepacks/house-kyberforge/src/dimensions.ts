export type Dimension =
  | "description"
  | "structure"
  | "body-discipline"
  | "patterns"
  | "file-structure"
  | "formatting"
  | "scripts";

/** What every rule of the pack declares alike: `...houseStyle("patterns")`. */
export function houseStyle(dimension: Dimension): { source: string; dimension: Dimension } {
  return { source: "The Kyberforge house style", dimension };
}
