// What a stat block and a vehicle's embed say.

import { type Game, usesRule } from '../../engine/game.ts';
import type { Fact, Report } from '../../engine/ruleset.ts';
import { modifier } from '../../engine/sheet.ts';
import { capital, counted, feet, figure, listOf, signed } from '../../engine/words.ts';
import { blockFact, scoresText, weaponFacts } from '../shared/facts.ts';
import { type Block, type Machine, MODIFICATION_NAMES, MODIFICATIONS } from './block.ts';
import { bandText, CATEGORIES, categoryOf } from './categories.ts';
import { canSteer, shareOfTiresGone, speedOf, TIRE, tiresGone } from './components.ts';
import { bulkDc, CRASH_DAMAGE } from './crashes.ts';
import { paceOf } from './journeys.ts';
import { jobText } from './workshop.ts';

function toughness({ ac, hp, threshold }: { ac: number; hp: number; threshold: number }): string {
  return `AC ${ac}, ${hp} HP${threshold > 0 ? `, threshold ${threshold}` : ''}`;
}

export function facts(block: Block): Fact[] {
  const { control, movement, speed, stall, tires, cover } = block;
  const pace = paceOf(block);
  const scores = scoresText(block, (score) => (score > 0 ? `${score} (${signed(modifier(score))})` : '0'));
  const tire = toughness({ ...TIRE, ac: block.ac + TIRE.acBonus });
  const lines: Fact[] = [
    blockFact(block, 'speed', 'Speed', feet(speed)),
    { label: 'Stall', value: stall > 0 ? `under ${feet(stall)} in a turn` : '' },
    { label: 'Pace', value: `${figure(pace)} mph, ${figure(pace * 24)} miles a day` },
    {
      label: 'Carries',
      value: `${block.crew} crew, ${counted(block.passengers, 'passenger')}, ${counted(block.cargo, 'pound')}`,
    },
    { label: 'Scores', value: scores },
    { label: control.name, value: `${toughness(control)}; ${counted(control.turns, 'turn')} of 45°` },
    ...movement.map((engine) => ({
      label: engine.name,
      value: `${toughness(engine)}; ${feet(engine.speed ?? speed)}`,
    })),
    blockFact(block, 'tires', 'Tires', tires > 0 ? `${tires}, each ${tire}` : ''),
    ...weaponFacts(block.weapons),
    { label: 'Cover', value: cover === 'none' ? '' : `${cover}${block.windows ? '; half when leaning out' : ''}` },
    {
      label: 'Crash',
      value: `${CRASH_DAMAGE[block.size]} to what it hits, DC ${bulkDc(block)} Dex save for half`,
      house: block.size === 'Huge' || block.size === 'Tiny',
    },
    { label: 'Immune', value: listOf(block.immune) },
    { label: 'Resists', value: listOf(block.resists) },
    { label: 'Vulnerable', value: listOf(block.vulnerable) },
    { label: 'Fitted', value: capital(listOf(block.fitted.map((one) => MODIFICATIONS[one].name))) },
  ];
  return lines.filter(({ value }) => value !== '');
}

function modificationNotes({ own }: Machine): string[] {
  return MODIFICATION_NAMES.flatMap((modification) => {
    const { name } = MODIFICATIONS[modification];
    const [fitted, spares, job] = [own.fitted[modification], own.spares[modification], own.jobs[modification]];
    return [
      fitted > 1 ? counted(fitted, name) : fitted > 0 ? name : '',
      job ? jobText(modification, job) : spares > 0 ? counted(spares, `spare ${name}`) : '',
    ];
  });
}

export function report(game: Game, machine: Machine): Report {
  const { block, own } = machine;
  const [categories, fuel] = [usesRule(game, 'speed-categories'), usesRule(game, 'fuel')];
  const speed = speedOf(game, machine);
  const tires = block.tires - tiresGone(machine);
  const rank = categoryOf(machine);
  const notes = [
    categories ? (rank > 0 && speed > 0 ? bandText(rank, speed) : (CATEGORIES[rank] ?? '')) : '',
    canSteer(machine) ? `${counted(block.control.turns, 'turn')} of 45°` : 'cannot turn',
    block.stall > 0 ? `stalls under ${feet(block.stall)}` : '',
    block.tires > 0 ? `tires ${tires}/${block.tires}` : '',
    shareOfTiresGone(machine) >= 0.5 ? 'disadvantage on driving checks' : '',
    fuel ? `fuel ${own.fuel}/${block.tank}` : '',
    own.cargo > 0 ? `cargo ${counted(own.cargo, 'pound')}` : '',
    own.passengers > 0 ? counted(own.passengers, 'passenger') : '',
    ...modificationNotes(machine),
  ];
  return {
    notes: notes.filter((note) => note !== ''),
    resources: {
      tires,
      cargo: own.cargo,
      ...own.fitted,
      ...(fuel && { fuel: own.fuel }),
      ...(categories && { category: rank }),
    },
  };
}
