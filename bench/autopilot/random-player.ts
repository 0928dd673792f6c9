// The yardstick for autopilot. It makes a move from the helm panel, then has its crew do legal things until none is left.

import type { DiceSource } from '../../src/dice/source.ts';
import { act, legalActs } from '../../src/engine/actions/act.ts';
import { takeHelm } from '../../src/engine/actions/drive.ts';
import { armsOf, fireArm, reload } from '../../src/engine/actions/fire.ts';
import { repair } from '../../src/engine/actions/repair.ts';
import { walk } from '../../src/engine/actions/walk.ts';
import type { Plan, Play } from '../../src/engine/game.ts';
import { orderFor, orderTo } from '../../src/engine/order.ts';
import { referenceTo } from '../../src/engine/roster.ts';
import { rulesOf } from '../../src/engine/ruleset.ts';
import type { Combatant } from '../../src/engine/state.ts';
import type { Order } from '../../src/engine/terms.ts';
import { allowed } from '../../src/refusal.ts';
import { tryTo } from '../../src/tactics/crew.ts';
import { legalMoves } from '../../src/tactics/moves.ts';
import type { Player } from '../../src/tactics/simulation.ts';
import { foesAbout } from '../../src/tactics/targets.ts';

export function oneOf<T>(dice: DiceSource, items: readonly T[]): T | undefined {
  return items.length > 0 ? items[dice(items.length) - 1] : undefined;
}

/** It aims only at foes' hulls and foes on foot, which is kinder to it than the whole list of targets would be. */
function deedsOpenTo(play: Play, order: Order, combatant: Combatant): Plan[] {
  const { vehicle } = order;
  const foes = foesAbout(play, combatant);
  const shots = armsOf(order).flatMap((arm) => {
    const kinds = vehicle && 'part' in arm ? rulesOf(play, vehicle).shots?.(arm.part) : undefined;
    return (kinds ? Object.keys(kinds) : [undefined]).flatMap((shot) =>
      foes.map((foe) => (): Plan => fireArm(play, order, arm, { target: referenceTo(foe), shot })),
    );
  });
  const checks: (() => Plan)[] = [
    ...shots,
    ...legalActs(play, order).map(
      ({ action, target }) =>
        (): Plan =>
          act(play, order, action, { target }),
    ),
    ...foes.map((foe) => (): Plan => walk(play, order, { toward: foe })),
    () => reload(play, order),
    () => repair(play, order, {}),
  ];
  return checks.flatMap((check) => allowed(check) ?? []);
}

export function randomPlayer(dice: DiceSource): Player {
  return (play: Play, combatant: Combatant): void => {
    const caller = { gm: false };
    const order = (): Order =>
      combatant.is === 'vehicle' ? orderTo(caller, combatant) : orderFor(play, caller, combatant);
    tryTo(play, () => oneOf(dice, legalMoves(play, takeHelm(play, order())))?.plan);
    // Some acts are free, so it gets two tries for each of its crew.
    for (let tries = 2 * order().crew.length; tries > 0; tries--) {
      if (!tryTo(play, () => oneOf(dice, deedsOpenTo(play, order(), combatant)))) return;
    }
  };
}
