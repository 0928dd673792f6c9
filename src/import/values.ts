// Reading a document that may have any shape.

export type Values = Record<string, unknown>;

export function isRecord(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function listed(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

/** Follows a dotted path through a document of any shape. */
export function dig(value: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((at: unknown, key: string): unknown => (isRecord(at) ? (at[key] ?? undefined) : undefined), value);
}

export function defined(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]: [string, unknown]): boolean => value !== undefined && value !== null),
  );
}

export function withdraw(values: Values, key: string): unknown {
  const value = values[key];
  delete values[key];
  return value;
}
