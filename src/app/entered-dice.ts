// Real dice that the GM has rolled at the table. They wait outside the steps, so undo never puts a die back.

import type { EnteredDice } from '../engine/game.ts';
import { within } from '../engine/limits.ts';
import { refuse } from '../refusal.ts';
import { type Visit, write } from './app.ts';
import { encounterOf } from './encounter.ts';
import { touch } from './steps.ts';

const MOST_DICE = 1000;
const USAGE = 'Give faces for each size of die, as d20=17,11 d6=4x12 (twelve 4s), or clear.';

function readFaces(text: string): [sides: number, face: number][] {
  const [lead, ...groups] = text.toLowerCase().split(/\bd(?=\s*\d+\s*[=:])/);
  if (lead?.trim() || groups.length === 0) refuse(USAGE);
  return groups.flatMap((group) => {
    const [size = '', faces = ''] = group.split(/[=:]/);
    const sides = within(Number(size), 1, 10_000, 'A die’s sides');
    const entries = faces
      .replace(/\s*[x×*]\s*/g, 'x')
      .split(/[\s,;]+/)
      .filter(Boolean);
    if (entries.length === 0) refuse(USAGE);
    return entries.flatMap((entry) => {
      const [, face, times = '1'] = /^(\d+)(?:x(\d+))?$/.exec(entry) ?? refuse(USAGE);
      const die: [number, number] = [sides, within(Number(face), 1, sides, `A face of a d${sides}`)];
      return Array.from({ length: within(Number(times), 1, MOST_DICE, 'The number of dice') }, () => die);
    });
  });
}

/** Returns all that is now waiting. */
export function enterDice(visit: Visit, text: string): EnteredDice {
  return write(visit, () => {
    const encounter = encounterOf(visit);
    const { row } = encounter;
    if (text.trim().toLowerCase() === 'clear') row.entered = {};
    else for (const [sides, face] of readFaces(text)) row.entered[sides] = [...(row.entered[sides] ?? []), face];
    if (Object.values(row.entered).flat().length > MOST_DICE) refuse('At most 1,000 dice can be waiting. Use clear.');
    touch(visit.app, encounter);
    return structuredClone(row.entered);
  });
}
