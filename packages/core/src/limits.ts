/** Input beyond these limits could stall a whole run. It is not parsed, and gets a finding that names the limit. */
export const LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  frontmatterBytes: 64 * 1024,
  aliasExpansions: 100,
  markdownDepth: 100,
} as const;
