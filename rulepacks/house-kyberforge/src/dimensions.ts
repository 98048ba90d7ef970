export type Dimension =
  | "description"
  | "structure"
  | "body-discipline"
  | "patterns"
  | "file-structure"
  | "formatting"
  | "scripts";

/** The fields that all rules of this pack share. Spread it into a rule: `...houseStyle("patterns")`. */
export function houseStyle(dimension: Dimension): { source: string; dimension: Dimension } {
  return { source: "The Kyberforge house style", dimension };
}
