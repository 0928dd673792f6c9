// The animals in harness, and what losing them costs.

import { hasEffect } from '../../engine/effects.ts';
import { field, oneOf, whole } from '../../engine/fields.ts';
import { namesOf, pickNamed } from '../../engine/names.ts';
import { isBroken } from '../../engine/roster.ts';
import type { Field } from '../../engine/ruleset.ts';
import type { Part } from '../../engine/state.ts';
import { harness, several } from '../shared/parts.ts';
import { type Block, type Chariot, MOST_ANIMALS } from './block.ts';
import { DRAFT_ANIMALS } from './catalogue.ts';

export function teamOf({ horses, animal }: Block): Part[] {
  return harness(several(horses, animal));
}

export function livingHorses({ parts }: Chariot): Part[] {
  return parts.filter((horse) => !isBroken(horse));
}

export function deadHorses(chariot: Chariot): number {
  return chariot.parts.length - livingHorses(chariot).length;
}

export function isOverturned(chariot: Chariot): boolean {
  return hasEffect(chariot, 'overturned');
}

/** The animals' own speed never matters. */
export function speedOf(chariot: Chariot): number {
  const dead = deadHorses(chariot);
  if (dead > 1 || dead === chariot.parts.length || isOverturned(chariot)) return 0;
  return chariot.block.speed / (dead === 1 ? 2 : 1);
}

function reharness(chariot: Chariot, change: Partial<Block>): void {
  chariot.parts = teamOf(Object.assign(chariot.block, change));
}

export const TEAM_FIELDS: Record<string, Field<Chariot>> = {
  team: field(oneOf(namesOf(DRAFT_ANIMALS)), (chariot, name) =>
    reharness(chariot, { animal: { ...pickNamed(DRAFT_ANIMALS, name, 'animal') } }),
  ),
  horses: field(whole(1, MOST_ANIMALS), (chariot, horses) => reharness(chariot, { horses })),
  barding: field({ ...whole(1, 50), hint: 'the AC of every animal in the team' }, ({ block, parts }, ac) => {
    for (const animal of [block.animal, ...parts]) animal.ac = ac;
  }),
};
