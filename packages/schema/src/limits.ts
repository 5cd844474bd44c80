/** Far above real providers: aws is 15 MB, and about 20 levels deep. */
export const LIMITS = {
  bytes: 400 * 1024 * 1024,
  /** Blocks, objects and collections, one inside the other. */
  depth: 64,
  nameLength: 512,
} as const;
