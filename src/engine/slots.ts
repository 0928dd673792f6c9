// The initiative order. It is worked out from what each combatant rolled, so it can never fall out of step.

import { driverOf } from './crew.ts';
import { rollD20 } from './d20.ts';
import { type Game, type Play, tell } from './game.ts';
import { creaturesOf, headOf, isWreck, vehicleById } from './roster.ts';
import { type Ruleset, rulesOf } from './ruleset.ts';
import { bonusOf } from './sheet.ts';
import type { Combatant, Creature, Vehicle } from './state.ts';
import { capital } from './words.ts';

export interface Slot {
  key: string;
  name: string;
  initiative: number;
  tiebreak: number;
  seniority: number;
  /** Hands are left out: they act whenever their vehicle does. */
  members: Combatant[];
  count?: NonNullable<Ruleset['counts']>[number];
}

/** Each vehicle and named creature, with whoever's initiative roll it acts on. */
export function leadersOf(game: Game): Map<Combatant, Combatant> {
  const { state } = game;
  const byCharacter = state.settings.turns === 'character';
  const leaders = new Map<Combatant, Combatant>();
  const leadCreature = (creature: Creature, carrier?: Vehicle): void => {
    const home = carrier?.side === creature.side ? carrier : vehicleById(state, creature.actsWith);
    leaders.set(creature, home && !byCharacter ? headOf(state, home) : creature);
  };
  for (const vehicle of state.vehicles) {
    const head = headOf(state, vehicle);
    const follows = byCharacter && !rulesOf(game, head).initiative;
    const driver = follows ? creaturesOf(state).find((creature) => creature.id === head.actsWith) : undefined;
    if (!isWreck(vehicle)) leaders.set(vehicle, driver ?? head);
    for (const creature of vehicle.aboard) if (!creature.hands) leadCreature(creature, vehicle);
  }
  for (const creature of state.creatures) leadCreature(creature);
  return leaders;
}

function slotOrder(a: Slot, b: Slot): number {
  return b.initiative - a.initiative || b.tiebreak - a.tiebreak || a.seniority - b.seniority;
}

export function slotsOf(game: Game): Slot[] {
  const bySide = game.state.settings.turns === 'side';
  const slots = new Map<string, Slot>();
  for (const [member, leader] of leadersOf(game)) {
    const key = bySide ? `side ${member.side}` : String(leader.id);
    const name = bySide ? capital(member.side) : leader.name;
    const { initiative = 0, tiebreak = 0, id: seniority } = leader;
    const known = slots.get(key);
    const slot = { key, name, initiative, tiebreak, seniority, members: known?.members ?? [] };
    slot.members.push(member);
    if (!known || slotOrder(slot, known) < 0) slots.set(key, slot);
  }
  const counts = (game.ruleset.counts ?? []).map(
    (count): Slot => ({ key: count.name, ...count, tiebreak: -1000, seniority: 0, members: [], count }),
  );
  return [...slots.values(), ...counts].sort(slotOrder);
}

function initiativeOf(game: Game, leader: Combatant): { roller: Combatant; bonus: number; tiebreak: number } {
  if (leader.is === 'creature') {
    const dex = bonusOf(leader, 'dex');
    return { roller: leader, bonus: game.ruleset.initiative?.(leader) ?? dex, tiebreak: dex };
  }
  const rules = rulesOf(game, leader);
  if (rules.initiative) {
    return { roller: leader, bonus: rules.initiative(game, leader), tiebreak: rules.save(game, leader, 'dex').bonus };
  }
  const driver = driverOf(leader);
  return driver ? initiativeOf(game, driver) : { roller: leader, bonus: 0, tiebreak: 0 };
}

/** Rolls for whoever has not, in order of joining. A value that the GM has set is kept. */
export function rollInitiative(play: Play, leaders: Iterable<Combatant>): void {
  const unrolled = [...new Set(leaders)].filter((leader) => leader.tiebreak === undefined);
  for (const leader of unrolled.sort((a, b) => a.id - b.id)) {
    const { roller, bonus, tiebreak } = initiativeOf(play, leader);
    leader.tiebreak = tiebreak;
    if (leader.initiative !== undefined) continue;
    const { total, text } = rollD20(play, { roller, bonus, label: 'initiative', tags: ['initiative'] });
    leader.initiative = total;
    tell(play, `${leader.name}, initiative: ${text}.`);
  }
}
