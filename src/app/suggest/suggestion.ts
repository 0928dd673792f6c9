import { LABEL_BREAK } from '../../engine/names.ts';

/** An autocomplete choice. Its label starts with its value, so that either can be sent back. */
export interface Suggestion {
  value: string;
  /** Worked out only for the few that are shown. */
  facts?(): (string | false | undefined)[];
}

export function suggestion(value: string, ...facts: (string | false | undefined)[]): Suggestion {
  return { value, facts: () => facts };
}

export function labelOf({ value, facts }: Suggestion): string {
  return [value, ...(facts?.() ?? [])].filter(Boolean).join(LABEL_BREAK);
}

export function plainly(values: readonly string[]): Suggestion[] {
  return values.map((value) => ({ value }));
}
