import type { Part } from '../../engine/state.ts';
import { numbered } from './parts.ts';

/** Each animal in harness is a target of its own. */
export function harness(team: readonly { name: string; ac: number; hp: number }[]): Part[] {
  return numbered(team).map(({ name, ac, hp }) => ({ name, role: 'animal', ac, hp, maxHp: hp }));
}
