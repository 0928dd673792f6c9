import { releaseCharacter } from '../engine/actions/depart.ts';
import type { Creature } from '../engine/state.ts';
import type { Encounter } from './encounter.ts';

/** Gives the GM the characters of those who have been erased. A state from before that would wait for them forever. */
export function releaseDeparted({ state, people }: Encounter): Creature[] {
  return people.flatMap(({ userId, number }) => (userId === null ? (releaseCharacter(state, number) ?? []) : []));
}
