import { driverOf } from '../../engine/crew.ts';
import { type Play, tell } from '../../engine/game.ts';
import { halt, travel } from '../../engine/travel.ts';
import { feet } from '../../engine/words.ts';
import type { Chariot } from './block.ts';
import { meet } from './crashes.ts';
import { speedOf } from './team.ts';

/** A minute. */
const LONGEST_BOLT = 10;

export function isRunaway(chariot: Chariot): boolean {
  return chariot.moving && !driverOf(chariot) && speedOf(chariot) > 0;
}

/** It runs as its turn ends, so that anyone aboard has had the chance to take the reins. */
export function bolt(play: Play, chariot: Chariot): void {
  if (!isRunaway(chariot) || chariot.move.distance > 0) return;
  const distance = speedOf(chariot) / 2;
  tell(play, `Nobody holds the reins, and ${chariot.name} runs on for ${feet(distance)}.`);
  chariot.own.bolted++;
  travel(play, chariot, [{ go: distance }], { meet: (body) => meet(play, chariot, body) });
  if (chariot.own.bolted < LONGEST_BOLT || !chariot.moving) return;
  tell(play, `After a minute’s bolt, ${chariot.name} comes to rest.`);
  halt(play, chariot);
}
