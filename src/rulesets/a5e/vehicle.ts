import { headcount } from '../../engine/crew.ts';
import { abilityCheck } from '../../engine/d20.ts';
import { OBJECT_IMMUNITIES } from '../../engine/damage.ts';
import { addEffect } from '../../engine/effects.ts';
import {
  blockField,
  field,
  number,
  oneOf,
  ownField,
  plainField,
  type Reader,
  whole,
  yesOrNo,
} from '../../engine/fields.ts';
import type { Game } from '../../engine/game.ts';
import { namesOf } from '../../engine/names.ts';
import type { Fact, Outfit, Report, VehicleRules } from '../../engine/ruleset.ts';
import { modifier } from '../../engine/sheet.ts';
import { capital, counted, feet, figure, listOf } from '../../engine/words.ts';
import { blockFact, tally, weaponFacts } from '../shared/facts.ts';
import { harness, mountWeapons } from '../shared/parts.ts';
import { mindlessSave, proficiencyFor } from '../shared/rolls.ts';
import { clearMalfunctions, hiredRepair, toolRepair } from '../shared/tool-repair.ts';
import { type Block, type Craft, capacityOf, MATERIAL_NAMES, MATERIALS, schema, sizeRow } from './block.ts';
import { candidates, drive, MOVES } from './driving.ts';
import { loadNotes } from './hold.ts';
import { onDamage } from './malfunctions.ts';
import { driftOf, loseMomentum } from './momentum.ts';
import { hasLostTeam, speedOf, teamField } from './team.ts';

export const CONDITION_IMMUNITIES = [
  'blinded',
  'charmed',
  'confused',
  'deafened',
  'fatigued',
  'frightened',
  'incapacitated',
  'paralyzed',
  'petrified',
  'poisoned',
  'prone',
  'slowed',
  'strife',
  'stunned',
  'unconscious',
];

const pitches = oneOf(['0', '45', '90', 'down 45', 'down 90']);

/** Matching a word sets hyphens aside, so a minus sign is spelled out first. */
const pitch: Reader<number> = {
  hint: pitches.hint,
  read(text: string, what: string): number {
    const spelled = text.replace(/^\s*(\+|up)/i, '').replace(/^\s*[-−]/, 'down ');
    return Number(pitches.read(spelled, what).replace('down ', '-'));
  },
};

function outfit(block: Block): Outfit<Craft['own']> {
  const guns = mountWeapons(
    block.weapons.map(({ size: _size, price: _price, ...weapon }) => weapon),
    true,
  );
  return {
    parts: [...guns.parts, ...harness(block.team)],
    stations: [{ name: 'Helm', role: 'helm' }, ...guns.stations],
    own: {
      supply: capacityOf(block).supply,
      bulky: 0,
      cargo: 0,
      passengers: 0,
      haven: block.size === 'Gargantuan',
      strained: false,
      drifts: 0,
      lastSpeed: block.speed,
    },
  };
}

function facts(block: Block): Fact[] {
  const { passengers, supply, bulky, pounds } = capacityOf(block);
  const { score, collision } = sizeRow(block);
  const material: { dc: number; tools: string; house?: boolean } = MATERIALS[block.material];
  const team = [...new Set(namesOf(block.team))].map((name) => tally(block.team, name));
  return [
    { label: 'Speed', value: `${feet(block.speed)}, ${block.speed / 10} mph` },
    ...(team.length > 0 ? [blockFact(block, 'team', 'Drawn by', listOf(team))] : []),
    { label: 'Crew', value: `${block.crew}, and ${counted(passengers, 'passenger')}` },
    ...weaponFacts(block.weapons),
    ...(block.features.length > 0 ? [{ label: 'Features', value: capital(block.features.join(', ')) }] : []),
    { label: 'Collision', value: `${collision} to both` },
    { label: 'Saves', value: `Str ${score}, Con ${score}, Dex as its driver` },
    { label: 'Carries', value: `${figure(supply)} Supply, ${bulky} bulky items, ${counted(pounds, 'pound')}` },
    {
      label: 'Repair',
      value: `${block.material}, DC ${material.dc}, ${material.tools}`,
      house: material.house || block.house?.includes('material'),
    },
    {
      label: 'Cost',
      value: `${counted(block.price, 'gold piece')}${block.weight ? `; weighs ${counted(block.weight, 'pound')}` : ''}`,
    },
  ];
}

function report(_game: Game, craft: Craft): Report {
  const { supply, bulky, cargo, passengers, strained, haven } = craft.own;
  const details = [`Supply ${figure(supply)}`, ...loadNotes(craft), ...(haven ? ['haven'] : [])];
  const notes: string[] = [];
  if (strained) notes.push('strained by Ahead Full');
  if (hasLostTeam(craft)) notes.push('no team');
  return {
    notes,
    details,
    resources: { supply, bulky, cargo, passengers },
    conditions: hasLostTeam(craft) ? ['movement'] : [],
  };
}

export const vehicle: VehicleRules<Craft> = {
  schema,
  outfit,
  facts,
  altitude: ({ terrain }) => (terrain === 'air' ? 100 : 0),
  speed: (_game, craft) => speedOf(craft),
  holds: ({ block, own }, occupants) => headcount(occupants) + own.passengers <= capacityOf(block).people,
  conditions: { momentum: 'state', movement: 'malfunction', brakes: 'malfunction', steering: 'malfunction' },
  conditionImmunities: CONDITION_IMMUNITIES,
  report,
  fields: {
    supply: ownField('supply', whole(0, 1_000_000)),
    haven: ownField('haven', yesOrNo),
    momentum: field(yesOrNo, (craft, on) => (on ? addEffect(craft, 'momentum') : loseMomentum(craft))),
    material: blockField('material', oneOf(MATERIAL_NAMES)),
    pitch: plainField('pitch', pitch),
    speed: field(number(0, 100_000), ({ block, own }, speed) => {
      for (const mover of [block, ...block.team]) mover.speed = speed;
      own.lastSpeed = speed;
    }),
    team: teamField,
  },
  moves: MOVES,
  candidates,
  drive,
  drift: (_game, craft) => driftOf(craft),
  impact: (craft) => ({ deals: sizeRow(craft).collision, takes: sizeRow(craft).collision }),
  defences: (_craft, part) => (part?.role === 'animal' ? {} : { immune: OBJECT_IMMUNITIES }),
  save: (_game, craft, ability) => mindlessSave(craft, ability, modifier(sizeRow(craft).score)),
  handling: (_game, craft, driver) => abilityCheck(driver, 'dex', proficiencyFor(craft)),
  gunnery: ['siege weapons'],
  tools: (craft) => [MATERIALS[craft.block.material].tools, proficiencyFor(craft)],
  overhaul: (game, craft, worker, part) => toolRepair(game, craft, worker, part, MATERIALS[craft.block.material].dc),
  hire: (game, craft) => hiredRepair(game, craft, craft.block.price),
  onLaunch: (_play, craft) => addEffect(craft, 'momentum'),
  onHalt: (_play, craft) => loseMomentum(craft),
  onDamage,
  onHeal: (play, craft) => craft.hp === craft.maxHp && clearMalfunctions(play, craft),
};
