import { COVER } from '../../engine/cover.ts';
import { hasEffect } from '../../engine/effects.ts';
import { number, ownField, whole } from '../../engine/fields.ts';
import type { Game, Play } from '../../engine/game.ts';
import type { Report, VehicleRules } from '../../engine/ruleset.ts';
import { feet } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { type Car, carSchema } from './block.ts';
import { BATTLE_TRAIN } from './catalogue.ts';
import { carryOn } from './locomotion.ts';
import { coverIn, FIELDS, factsOf, fitOut, MACHINE, reportOn } from './machine.ts';
import { BARE_DC } from './ram.ts';
import { BRAKEMAN } from './seats.ts';
import { onWreck, speedOf, stopCars } from './train.ts';

function report(_game: Game, wagon: Car): Report {
  const { coasting, lockDc } = wagon.own;
  const loose = coasting > 0 ? `loose, rolling at ${feet(coasting)}` : 'loose';
  const lock = hasEffect(wagon, 'locked') ? [`DC ${lockDc} to move`] : [];
  return reportOn(wagon, [wagon.coupledTo === undefined ? loose : 'coupled', ...lock]);
}

export const car: VehicleRules<Car> = {
  ...MACHINE,
  schema: carSchema,
  outfit: (block) => fitOut(block, [BRAKEMAN], { coasting: 0, lockDc: BARE_DC }),
  facts: (block) => [
    ...factsOf(block, 'that of the train that pulls it', 'brakeman'),
    { label: 'Runs over for', value: `${block.runOver} bludgeoning` },
  ],
  speed: speedOf,
  conditions: { braking: 'state', locked: 'state' },
  report,
  fields: {
    ...FIELDS,
    coasting: ownField('coasting', number(0, 100_000)),
    'lock-dc': ownField('lockDc', whole(0, 50)),
  },
  moves: {},
  candidates: () => [],
  drive: (_game, { vehicle }) => refuse(`${vehicle.name} goes where it is pulled. Its brakeman uses /act.`),
  unstoppable: (game, wagon) => speedOf(game, wagon) > 0,
  cover: (_game, wagon, occupant) => coverIn(wagon, occupant, COVER.none),
  onLaunch(_play: Play, wagon: Car): void {
    if (wagon.coupledTo === undefined) wagon.own.coasting = wagon.block.speed || BATTLE_TRAIN.speed;
  },
  onHalt(play: Play, wagon: Car): void {
    wagon.own.coasting = 0;
    stopCars(play, wagon);
  },
  onTurn: (play, wagon, at) => at === 'end' && carryOn(play, wagon),
  onWreck,
};
