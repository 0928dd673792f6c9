import type { Game } from '../../engine/game.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Attack } from '../../engine/terms.ts';
import { horse, RIDING_HORSE } from '../shared/mount.ts';
import { embark, load } from './cargo.ts';
import { CATALOGUE } from './catalogue.ts';
import { shift } from './categories.ts';
import { rangeInSquare, squares } from './chase.ts';
import { callControlSave, right } from './control.ts';
import { TURBO_COOLING } from './driving.ts';
import { refuel, travel } from './journeys.ts';
import { descend, eject, lean, requireLineOut, requireOpening, seatBelt } from './occupants.ts';
import { ARMOURY, TOPICS } from './topics.ts';
import { vehicle } from './vehicle.ts';
import { TOOLS, WORKSHOP } from './workshop.ts';

function aim(game: Game, attack: Attack): void {
  requireLineOut(game, attack);
  rangeInSquare(game, attack);
}

export const modern: Ruleset = {
  id: 'modern',
  title: 'Modern: cars, bikes, boats and aircraft',
  source: 'Modern vehicles for 5e, by Dylan Richards, with house rulings',
  credit:
    'The modern vehicle rules are by Dylan Richards, building on d20 Modern (Wizards of the Coast) and Edward Wilson’s ' +
    '5e conversion of it. We use their mechanics and numbers, none of their text, and have added house rulings.',
  kinds: { vehicle, horse },
  catalogue: [...CATALOGUE, RIDING_HORSE],
  armoury: ARMOURY,
  topics: TOPICS,
  proficiencies: ['land vehicles', 'water vehicles', 'air vehicles', 'vehicle weapons', TOOLS],
  optionalRules: {
    'speed-categories': 'Vehicles speed up and slow down by one category a turn',
    'chase-scale': 'Squares are 50 ft, and vehicles collide only by ramming',
    fuel: 'A tank holds 50, and each hour of use burns 1',
  },
  acts: {
    lean,
    right,
    shift,
    eject,
    'seat-belt': seatBelt,
    'control-save': callControlSave,
    ...WORKSHOP,
    load,
    embark,
    travel,
    refuel,
  },
  garage: {
    keeps: ['cargo', 'passengers', 'fuel', 'roundsRun', 'fitted', 'spares', 'jobs'],
    lingers: [TURBO_COOLING],
    rules: ['fuel'],
    modify: WORKSHOP,
    load: { cargo: load, passengers: embark, fuel: refuel },
    travel,
  },
  aim,
  mayCast: requireOpening,
  squares,
  onCreatureTurn: descend,
};
