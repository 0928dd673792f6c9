/** Each is above what a table needs. */
export const IMPORT_LIMITS = {
  bytes: 2 * 1024 * 1024,
  seconds: 10,
  depth: 32,
  vehicles: 1000,
  /** The characters of one stat block, cell or description. */
  text: 20_000,
} as const;

export const TOO_BIG = 'An import can be 2 MiB at most. Split the file, and import each part.';
