export function isPackageName(file: string): boolean {
  return /\.(?:zip|skill)$/i.test(file);
}
