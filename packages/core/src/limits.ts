/** Past these, parsing could stall a whole run, so it is refused with a finding that names the limit. */
export const LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  frontmatterBytes: 64 * 1024,
  aliasExpansions: 100,
  markdownDepth: 100,
} as const;
