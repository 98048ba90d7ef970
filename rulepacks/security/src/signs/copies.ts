/** A copy that is put aside, which nothing loads: `.zshrc.bak`, `settings.json.backup-1`. */
export const BACKUP = /\.(?<extension>\w+)[.-](?:bak|backup|orig|old)\b(?!.*\/\.\.).*/i;

/** A file is often written beside its place first, and then moved there. */
export const finalPathOf = (path: string): string => path.replace(/\.(?:tmp|new)$/, "");
