import { driverOf, headcount } from '../../engine/crew.ts';
import { blockField, field, number, oneOf, ownField, whole, yesOrNo } from '../../engine/fields.ts';
import type { Game, Play } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Field, Outfit, VehicleRules } from '../../engine/ruleset.ts';
import { ABILITIES, type Ability, modifier, proficiencyBonus } from '../../engine/sheet.ts';
import type { Body } from '../../engine/state.ts';
import type { D20 } from '../../engine/terms.ts';
import { proficiencyFor } from '../shared/rolls.ts';
import { type Block, type Machine, type Modification, schema } from './block.ts';
import { candidates } from './candidates.ts';
import { cargoLimit, MOST_CARGO } from './cargo.ts';
import { CATEGORIES, coast, cruise, isCoasting } from './categories.ts';
import { slipsPast } from './chase.ts';
import { assemble, defences, isAirborne, speedOf } from './components.ts';
import { blowout, CONTROL_DC, controlSave, isOutOfControl } from './control.ts';
import { impact } from './crashes.ts';
import { drive, MOVES, SHARP_TURN, TURBO_COOLING } from './driving.ts';
import { facts, report } from './facts.ts';
import { CRUISING_HEIGHT, checkStall, takeWing } from './flight.ts';
import { cover, leaving, unseat } from './occupants.ts';
import { handling, jumps, STUNTS, stunt } from './stunts.ts';
import { overhaul, TOOLS } from './workshop.ts';

export const CONDITION_IMMUNITIES = [
  'blinded',
  'charmed',
  'deafened',
  'exhaustion',
  'frightened',
  'incapacitated',
  'paralyzed',
  'petrified',
  'poisoned',
  'prone',
  'stunned',
  'unconscious',
];

const SMALL_CREW = 5;

function outfit(block: Block): Outfit<Machine['own']> {
  const count = (modification: Modification): number => block.fitted.filter((one) => one === modification).length;
  return {
    ...assemble(block),
    own: {
      category: 0,
      fallen: 0,
      controlDc: CONTROL_DC,
      cargo: 0,
      passengers: 0,
      fuel: block.tank,
      roundsRun: 0,
      fitted: { 'ejector-seat': count('ejector-seat'), 'turbo-booster': count('turbo-booster') },
      spares: { 'ejector-seat': 0, 'turbo-booster': 0 },
      jobs: {},
    },
  };
}

function initiative(_game: Game, machine: Machine): number {
  const { dex, crew, quality } = machine.block;
  const driver = driverOf(machine);
  const skill = driver ? (driver.hands?.bonus ?? proficiencyBonus(driver, proficiencyFor(machine))) : 0;
  return modifier(dex) + (crew > SMALL_CREW ? quality : skill);
}

function save(_game: Game, { block }: Machine, ability: Ability): D20 {
  return { bonus: modifier(block[ability]), fails: block[ability] === 0 };
}

function clears(game: Game, machine: Machine, body: Body, rammed?: Body): boolean {
  if (body.is !== 'obstacle') return slipsPast(game, body, rammed);
  return (body.kind !== 'solid' && isAirborne(machine)) || jumps(machine, body);
}

function onTurn(play: Play, machine: Machine, at: 'start' | 'end'): void {
  if (at === 'start') {
    takeWing(play, machine);
    return;
  }
  machine.own.shift = undefined;
  if (!isOutOfControl(machine)) coast(play, machine);
  checkStall(play, machine);
}

const fields: Record<string, Field<Machine>> = {
  ...Object.fromEntries(ABILITIES.map((ability) => [ability, blockField(ability, whole(0, 30))])),
  category: field(oneOf(CATEGORIES), (machine, category) => {
    machine.own.category = CATEGORIES.indexOf(category);
    machine.moving = category !== 'stationary';
  }),
  turns: field(whole(0, 16), ({ block }, turns) => Object.assign(block.control, { turns })),
  stall: blockField('stall', number(0, 100_000)),
  'control-dc': ownField('controlDc', whole(1, 50)),
  'crew-quality': blockField('quality', whole(-10, 10)),
  passengers: blockField('passengers', whole(0, 10_000)),
  cargo: ownField('cargo', whole(0, MOST_CARGO)),
  fuel: ownField('fuel', whole(0, LIMITS.hours)),
  'turbo-booster': field(yesOrNo, ({ own }, on) => Object.assign(own.fitted, { 'turbo-booster': Number(on) })),
  'ejector-seats': field(whole(0, 100), ({ own }, count) => Object.assign(own.fitted, { 'ejector-seat': count })),
};

export const vehicle: VehicleRules<Machine> = {
  schema,
  outfit,
  facts,
  altitude: ({ terrain }) => (terrain === 'air' ? CRUISING_HEIGHT : 0),
  speed: speedOf,
  holds: ({ block, own }, occupants) => own.cargo <= cargoLimit(block, headcount(occupants) + own.passengers),
  conditions: {
    spinning: 'breakdown',
    overturned: 'breakdown',
    stalled: 'breakdown',
    [SHARP_TURN]: 'state',
    [TURBO_COOLING]: 'state',
  },
  conditionImmunities: CONDITION_IMMUNITIES,
  report,
  fields,
  moves: MOVES,
  candidates,
  drive,
  clears,
  mustBeDriven: (game, machine) => isAirborne(machine) || isCoasting(game, machine),
  impact,
  initiative,
  defences,
  save,
  handling,
  cover,
  gunnery: ['vehicle weapons'],
  leaving,
  stunts: STUNTS,
  stunt,
  tools: () => [TOOLS],
  overhaul,
  onLaunch: (_play, machine) => cruise(machine),
  onSeat: (_machine, occupant) => unseat(occupant),
  onTurn,
  onDamage: blowout,
  onHazardFailed: (play, machine) => controlSave(play, machine, machine.own.controlDc),
  onWreck: (_play, { aboard }) => aboard.forEach(unseat),
};
