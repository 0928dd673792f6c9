import { requireUnspent } from '../../engine/allowance.ts';
import { requireStanding, strike } from '../../engine/attack.ts';
import type { Weapon } from '../../engine/block.ts';
import { COVER } from '../../engine/cover.ts';
import { rollSave } from '../../engine/d20.ts';
import { addEffect } from '../../engine/effects.ts';
import { type Game, type Play, tell } from '../../engine/game.ts';
import { cutShort, type Leg } from '../../engine/geometry/path.ts';
import { carrierOf, targetName } from '../../engine/roster.ts';
import type { Helm, Impact } from '../../engine/ruleset.ts';
import type { Body } from '../../engine/state.ts';
import { inTheWay, trace } from '../../engine/travel.ts';
import { refuse } from '../../refusal.ts';
import { isDashing } from '../shared/allowance.ts';
import type { Chariot } from './block.ts';
import { CRASH_DAMAGE, crash, isSolid } from './crashes.ts';
import { livingHorses } from './team.ts';

/** Whatever is in harness attacks with these. */
export const HOOVES = {
  name: 'hooves',
  kind: 'melee',
  bonus: 5,
  damage: '2d4+3',
  damageType: 'bludgeoning',
  range: 5,
} satisfies Weapon;

const KNOCKDOWN_DC = 16;
const STANDS_FIRM_BY = 10;

export function isOnGround({ state }: Game, body: Body): boolean {
  return body.is === 'creature' && body.z === 0 && !carrierOf(state, body);
}

export function requireTrample(game: Game, { vehicle, driver }: Helm<Chariot>, victim: Body, dashes: boolean): void {
  requireStanding({ body: victim });
  if (!isOnGround(game, victim)) refuse(`${victim.name} is not on the ground, so cannot be trampled.`);
  if (dashes || isDashing(vehicle)) refuse('A dash and a trample each take the driver’s action. Choose one a turn.');
  requireUnspent(driver, 'action');
}

export function impact(chariot: Chariot, target: Body): Impact {
  if (isSolid(target)) return { deals: CRASH_DAMAGE, takes: CRASH_DAMAGE };
  return { deals: `(${HOOVES.damage})*${livingHorses(chariot).length}` };
}

/** Once over the victim, the driver pulls up short of whatever lies beyond. */
export function pullingUp(game: Game, chariot: Chariot, legs: Leg[], victim: Body): Leg[] {
  const bodies = inTheWay(game, chariot, victim);
  if (trace(chariot, legs, bodies).hit !== victim) return legs;
  const others = bodies.filter((body) => body !== victim);
  const beyond = trace(chariot, legs, others);
  return beyond.hit ? cutShort(legs, beyond.distance) : legs;
}

export function trample(play: Play, chariot: Chariot, victim: Body): 'halt' | 'pass' {
  tell(play, `${chariot.name} tramples ${victim.name}.`);
  for (const horse of livingHorses(chariot)) {
    strike(play, {
      roller: chariot,
      by: targetName({ body: chariot, part: horse }),
      label: HOOVES.name,
      tags: ['attack', HOOVES.kind],
      bonus: HOOVES.bonus,
      weapon: HOOVES,
      target: { body: victim },
      distance: 0,
      cover: COVER.none,
    });
    if (victim.hp === 0) return 'pass';
  }
  const { passed, margin } = rollSave(play, victim, 'str', KNOCKDOWN_DC);
  if (!passed) {
    addEffect(victim, 'prone');
    tell(play, `${victim.name} is knocked prone.`);
  }
  if (margin < STANDS_FIRM_BY) return 'pass';
  tell(play, `${victim.name} stands firm, and ${chariot.name} crashes.`);
  return crash(play, chariot);
}
