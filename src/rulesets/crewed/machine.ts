// What the tank, the engine and the car have in common.

import { COVER } from '../../engine/cover.ts';
import { driverOf } from '../../engine/crew.ts';
import { skillCheck } from '../../engine/d20.ts';
import { addEffect, HELPLESS, hasEffect, untilNextTurn } from '../../engine/effects.ts';
import { ownField, readList, whole } from '../../engine/fields.ts';
import type { Game, Play } from '../../engine/game.ts';
import { namesOf, pickNamed } from '../../engine/names.ts';
import { vehicleAt } from '../../engine/roster.ts';
import type { Fact, Field, Outfit, Report, VehicleRules } from '../../engine/ruleset.ts';
import { type Ability, modifier, sheetOf } from '../../engine/sheet.ts';
import type { Creature, Station } from '../../engine/state.ts';
import type { Attack, Cover, D20, Test } from '../../engine/terms.ts';
import { counted, figure, listOf, signed } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { blockFact, scoresText, weaponFacts } from '../shared/facts.ts';
import { mountWeapons } from '../shared/parts.ts';
import { type Machine, type MachineBlock, MOST_HIT_DICE, type Stores } from './block.ts';
import { boarding, doorsOf, doorTo, hangDoors, isSealedIn, isShut, leaving, seating, setDoor } from './doors.ts';
import { fire, GUNNERY, load, reloaders, shots } from './guns.ts';
import { holds, isCrowded } from './room.ts';
import { GUNNER, isMachine, keepQualifications, qualifyNewcomer } from './seats.ts';
import { overhaul, TOOLS } from './upkeep.ts';

/** It helps AC alone. */
export const GOOD_COVER: Cover = { ac: 4, dex: 0 };

/** Guns start empty, and doors open. */
export function fitOut<Own>(block: MachineBlock, seats: Station[], own: Own): Outfit<Stores & Own> {
  const mains = block.mainWeapons.length;
  const guns = mountWeapons(structuredClone([...block.mainWeapons, ...block.sideWeapons]), false);
  const stations = [...structuredClone(seats), ...guns.stations.slice(mains)];
  const weapons = guns.parts.map((part, index) => (index < mains ? { ...part, station: GUNNER.name } : part));
  return {
    parts: [...weapons, ...hangDoors(block, stations)],
    stations,
    own: { hitDice: block.hitDice, shut: [], qualified: [], ...own },
  };
}

export function factsOf(block: MachineBlock, speed: string, crew: string): Fact[] {
  const { passengers, saveBonus, carries } = block;
  const mundane = block.resistsMundane.length > 0 ? [`non-magical ${listOf(block.resistsMundane)}`] : [];
  const lines: [key: string, label: string, value: string | number | undefined][] = [
    ['speed', 'Speed', speed],
    ['hitDice', 'Hit Dice', `${block.hitDice}d${block.hitDie}`],
    ['scores', 'Scores', scoresText(block)],
    ['saveBonus', 'Saves', saveBonus && `${signed(saveBonus)} on all`],
    ['resists', 'Resists', [...block.resists, ...mundane].join('; ')],
    ['resists', 'Immune', listOf(block.immune)],
    ['senses', 'Senses', block.senses],
    ['crew', 'Crew', crew],
    ['passengers', 'Passengers', passengers && `${passengers} Medium or ${passengers * 2} Small`],
    ['doorHp', 'Doors', block.doorHp && `${block.doorHp} HP each`],
    ['carries', 'Carries', carries && `${counted(carries, 'pound')}, and pushes ${counted(carries * 2, 'pound')}`],
    ['challenge', 'Challenge', block.challenge],
    ['weight', 'Weight', block.weight],
    ['lootValue', 'Loot value', block.lootValue],
  ];
  const facts = lines.flatMap(([key, label, value]) =>
    value ? blockFact(block, key, label, typeof value === 'number' ? figure(value) : value) : [],
  );
  return [...facts, ...weaponFacts([...block.mainWeapons, ...block.sideWeapons])];
}

export function reportOn(machine: Machine, first: string[] = []): Report {
  const { hitDice } = machine.own;
  const doors = doorsOf(machine);
  const shut = namesOf(doors.filter((door) => isShut(machine, door)));
  const notes = [...first, `Hit Dice ${hitDice}/${machine.block.hitDice}`];
  if (doors.length > 0)
    notes.push(shut.length === 0 ? 'hatches open' : `${shut.length === doors.length ? 'hatches' : listOf(shut)} shut`);
  if (isCrowded(machine)) notes.push('too crowded for side guns');
  return { notes, resources: { hitDice } };
}

export function dodge(play: Play, machine: Machine): void {
  addEffect(machine, { name: 'dodging', until: untilNextTurn(play.state, machine, 'start') });
}

function save(_game: Game, machine: Machine, ability: Ability): D20 {
  const dodging = hasEffect(machine, 'dodging');
  const driver = dodging ? driverOf(machine) : undefined;
  const bonus = modifier(machine.block[ability]) + machine.block.saveBonus + (driver ? sheetOf(driver).prof : 0);
  return { bonus, advantage: dodging && ability === 'dex' };
}

export function handling(driver: Creature): Test {
  return skillCheck(driver, 'animal handling');
}

/** `open` is what the seat gives to someone who is not sealed in. */
export function coverIn(machine: Machine, occupant: Creature, open: Cover): Cover {
  return isSealedIn(machine, occupant) ? COVER.total : open;
}

export function aim({ state }: Game, attack: Attack): void {
  const { from, roller, target, weapon, mounted } = attack;
  if (!mounted && isMachine(from) && vehicleAt(state, target.body) !== from && isSealedIn(from, roller))
    refuse(`${roller.name} is sealed in. Open the door with /act action:hatch, or use one of ${from.name}’s guns.`);
  if (target.part?.role === 'door' && weapon.kind !== 'melee')
    refuse('Only a melee attack can break a door. Leave out part to hit the hull.');
  attack.disadvantage ||= hasEffect(target.body, 'dodging');
}

export const FIELDS: Readonly<Record<string, Field<Machine>>> = {
  'hit-dice': ownField('hitDice', whole(0, MOST_HIT_DICE)),
  'shut-doors': {
    hint: 'doors with commas, all or none',
    check(machine: Machine, text: string): () => void {
      const doors = doorsOf(machine);
      const shut = readList(text).flatMap((name) => (name === 'all' ? doors : pickNamed(doors, name, 'door')));
      return (): void => {
        for (const door of doors) setDoor(machine, door, shut.includes(door));
      };
    },
  },
};

export const MACHINE = {
  holds,
  conditionImmunities: ['blinded', 'charmed', 'deafened', 'exhausted', 'frightened', 'poisoned', 'prone', ...HELPLESS],
  defences: ({ block: { immune, resists, resistsMundane, threshold } }) => ({
    immune,
    resists,
    resistsMundane,
    threshold,
  }),
  save,
  handling: (_game, _machine, driver) => handling(driver),
  compartment: (machine, occupant) => doorTo(machine, occupant.station)?.name,
  gunnery: GUNNERY,
  shots,
  fire,
  load,
  reloaders,
  boarding,
  leaving,
  seating,
  tools: () => TOOLS,
  overhaul,
  onSeat: qualifyNewcomer,
  onRename: keepQualifications,
  onDamage: (_play, machine, { part }) => part?.hp === 0 && setDoor(machine, part, false),
} satisfies Partial<VehicleRules<Machine>>;
