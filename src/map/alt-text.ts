import type { Chart, ChartChoice, ChartMark, Token } from '../app/views/chart.ts';
import { type Frame, isScenery } from './frame.ts';
import { rankOf } from './layout.ts';
import { figure } from './lettering.ts';

/** Discord's limit for an attachment's description. */
const LONGEST = 1024;
const GROUNDS = { sea: 'at sea', sky: 'in the sky', land: 'on land' };
const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** Says what the map shows, most important first. */
export function describeChart(chart: Chart, { world }: Frame): string {
  const course = chart.course ? `, with a ${chart.course.kind}` : '';
  const opening = `Battle map ${GROUNDS[chart.ground]}${course}, ${figure(world.x1 - world.x0)} ft across.`;
  const tokens = chart.tokens.toSorted((a: Token, b: Token): number => rankOf(a) - rankOf(b));
  return fitSentences(
    [opening, ...describeChoices(chart.choices ?? []), ...describeMarks(chart.marks)].join(' '),
    tokens,
    describeToken,
  );
}

/** Adds a sentence for as many items as fit, and counts the rest. */
export function fitSentences<T>(opening: string, items: T[], describe: (item: T) => string): string {
  let text = opening;
  for (const [told, item] of items.entries()) {
    const longer = `${text} ${describe(item)}`;
    const rest = ` And ${figure(items.length - told)} more.`;
    if (longer.length + rest.length > LONGEST) return text + rest;
    text = longer;
  }
  return text;
}

function describeToken(token: Token): string {
  const { name, shape, side, x, y, z, health, wrecked, breakdowns } = token;
  const faces = !isScenery(token) && shape !== 'creature' && !wrecked;
  const facts = [
    `${wrecked ? 'wrecked ' : ''}${shape}${side === undefined ? '' : ` of side ${side + 1}`}`,
    `at ${Math.round(x)},${Math.round(y)}`,
    Math.round(z) !== 0 && `${figure(Math.abs(z))} ft ${z > 0 ? 'up' : 'down'}`,
    faces && `facing ${COMPASS.at(Math.round(token.facing / 45) % 8)}`,
    health !== undefined && !wrecked && `${Math.ceil(health * 100 - 1e-9)}% HP`,
    ...(breakdowns ?? []),
  ];
  return `${name}${token.active ? ' (up now)' : ''}: ${facts.filter(Boolean).join(', ')}.`;
}

function describeChoices(choices: ChartChoice[]): string[] {
  if (choices.length === 0) return [];
  const letters = (some: ChartChoice[]): string => some.map(({ letter }: ChartChoice): string => letter).join(', ');
  const hitting = choices.filter(({ hits }: ChartChoice): boolean => hits);
  return [
    `Moves on offer: ${letters(choices)}.`,
    ...(hitting.length ? [`Would hit something: ${letters(hitting)}.`] : []),
  ];
}

function describeMarks(marks: ChartMark[]): string[] {
  const counts = new Map<string, number>();
  for (const { kind } of marks) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const parts = [...counts].map(([kind, count]: [string, number]): string => `${count} ${kind}${count > 1 ? 's' : ''}`);
  return parts.length > 0 ? [`Marked: ${parts.join(', ')}.`] : [];
}
