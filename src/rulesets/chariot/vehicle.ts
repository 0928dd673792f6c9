import { COVER } from '../../engine/cover.ts';
import { headcount } from '../../engine/crew.ts';
import { OBJECT_IMMUNITIES } from '../../engine/damage.ts';
import { removeEffect } from '../../engine/effects.ts';
import { blockField, whole } from '../../engine/fields.ts';
import type { Game, Play } from '../../engine/game.ts';
import { HAIR } from '../../engine/geometry/compass.ts';
import type { Fact, Passage, Report, VehicleRules } from '../../engine/ruleset.ts';
import { hasFeat } from '../../engine/sheet.ts';
import type { Creature } from '../../engine/state.ts';
import { halt, latestDistance } from '../../engine/travel.ts';
import { counted, feet, listOf } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { blockFact, ruling } from '../shared/facts.ts';
import { mindlessSave } from '../shared/rolls.ts';
import { hiredRepair, toolRepair } from '../shared/tool-repair.ts';
import { type Block, type Chariot, MOST_PLACES, schema } from './block.ts';
import { throwOut } from './crashes.ts';
import { candidates, drive, handling, MOVES } from './driving.ts';
import { WHEELS_OF_FIRE } from './feats.ts';
import { requireFreeHands } from './fighting.ts';
import { bolt, isRunaway } from './runaway.ts';
import { deadHorses, isOverturned, livingHorses, speedOf, TEAM_FIELDS, teamOf } from './team.ts';
import { impact } from './trampling.ts';

const STEP_UP = 15;
const STURDINESS = 2;
const REPAIR_DC = 12;
export const TOOLS = ['carpenter’s tools', 'land vehicles'];

function facts(block: Block): Fact[] {
  const { animal, team } = block;

  return [
    blockFact(block, 'speed', 'Speed', feet(block.speed)),
    blockFact(block, 'horses', 'Team', `${animal.name} ×${block.horses}, each AC ${animal.ac} and ${animal.hp} HP`),
    blockFact(block, 'places', 'Crew', `${block.places} at most, ${listOf(block.riderSizes, 'or')}`),
    blockFact(
      block,
      'team',
      'Space',
      `team ${team.length} × ${team.width} ft, car ${block.length} × ${block.width} ft`,
    ),
    ruling('Saves', `Str and Con +${STURDINESS}, Dex as its driver`),
    ruling('Repair', `DC ${REPAIR_DC}, ${listOf(TOOLS, 'or')}`),
    blockFact(block, 'price', 'Cost', `${counted(block.price, 'gold piece')}, without barding`),
  ];
}

function boardingDc(chariot: Chariot): number {
  return 13 + Math.floor(latestDistance(chariot) / 5 + HAIR);
}

function report(_game: Game, chariot: Chariot): Report {
  const notes: string[] = [];
  if (deadHorses(chariot) > 0 && !isOverturned(chariot))
    notes.push(speedOf(chariot) > 0 ? 'a horse down: half speed, no dash' : 'too few horses to move');
  if (chariot.moving) notes.push(`moving: DC ${boardingDc(chariot)} to board`);
  return {
    notes,
    resources: { horses: livingHorses(chariot).length },
    conditions: isRunaway(chariot) ? ['runaway'] : [],
  };
}

/** Hands are whatever size the car was built for. */
function holds({ block }: Chariot, riders: readonly Creature[]): boolean {
  const fits = (rider: Creature): boolean => rider.hands !== undefined || block.riderSizes.includes(rider.size);
  return headcount(riders) <= block.places && riders.every(fits);
}

function boarding(_game: Game, chariot: Chariot): Passage {
  if (isOverturned(chariot)) refuse(`${chariot.name} is overturned. Right it with /act action:right.`);
  return { feet: STEP_UP, check: chariot.moving ? { dc: boardingDc(chariot), falls: false } : undefined };
}

function lettingGo(distance: number): (game: Game, chariot: Chariot, creature: Creature) => Passage {
  return (game: Game, _chariot: Chariot, creature: Creature): Passage => {
    requireFreeHands(game, creature);
    return { feet: distance };
  };
}

/** A dead horse tells at once, even in mid-move. */
function onDamage(play: Play, chariot: Chariot): void {
  if (deadHorses(chariot) > 0) removeEffect(chariot, 'dashing');
  if (speedOf(chariot) === 0) halt(play, chariot);
}

export const vehicle: VehicleRules<Chariot> = {
  schema,
  outfit: (block) => ({
    parts: teamOf(block),
    stations: [{ name: 'Reins', role: 'helm' }],
    team: { ...block.team },
    own: { run: {}, bolted: 0 },
  }),
  facts,
  speed: (_game, chariot) => speedOf(chariot),
  holds,
  conditions: { dashing: 'state', overturned: 'breakdown' },
  report,
  fields: {
    ...TEAM_FIELDS,
    places: blockField('places', whole(1, MOST_PLACES)),
    price: blockField('price', whole(0, 10_000_000)),
  },
  moves: MOVES,
  candidates,
  drive,
  impact,
  defences: (_chariot, horse) => (horse ? {} : { immune: OBJECT_IMMUNITIES }),
  save: (_game, chariot, ability) => mindlessSave(chariot, ability, STURDINESS),
  handling: (_game, _chariot, driver) => handling(driver),
  cover: (_game, { moving }, rider) => (moving && hasFeat(rider, WHEELS_OF_FIRE) ? COVER.half : COVER.none),
  boarding,
  leaving: lettingGo(STEP_UP),
  seating: lettingGo(0),
  tools: () => TOOLS,
  overhaul: (game, chariot, worker, part) => toolRepair(game, chariot, worker, part, REPAIR_DC),
  hire: (game, chariot) => hiredRepair(game, chariot, chariot.block.price),
  onHalt: (_play, { own }) => Object.assign(own, { bolted: 0 }),
  onTurn: (play, chariot, at) => at === 'end' && bolt(play, chariot),
  onDamage,
  onWreck: (play, chariot) => chariot.moving && throwOut(play, chariot),
};
