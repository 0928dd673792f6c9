export const OPTION = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  mentionable: 9,
  number: 10,
  attachment: 11,
} as const;

export interface Choice {
  name: string;
  value: string | number;
}

export interface Option {
  type: number;
  name: string;
  description: string;
  required?: boolean | null;
  autocomplete?: boolean | null;
  choices?: Choice[] | null;
  options?: Option[] | null;
  min_value?: number | null;
  max_value?: number | null;
  min_length?: number | null;
  max_length?: number | null;
}

export interface Command {
  id: string;
  name: string;
  description: string;
  options?: Option[] | null;
  guild_id?: string;
}

/** A subcommand, or a group of them. */
export function isBranch(option: Option): boolean {
  return option.type <= OPTION.group;
}
