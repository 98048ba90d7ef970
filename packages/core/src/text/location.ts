/** Lines and columns start at 1. Columns count UTF-16 units, and the end is just past the last one. */
export interface Range {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface Location extends Range {
  readonly file: string;
}
