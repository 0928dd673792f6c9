import type { Chart, Shape, Spot, Token } from '../../src/app/views/chart.ts';
import { seededDice } from '../../src/dice/source.ts';

type Sketch = Omit<Token, 'number'>;

export function token(name: string, shape: Shape, x: number, y: number, more: Partial<Token> = {}): Sketch {
  const scenery = shape === 'obstacle' || shape === 'terrain';
  const size = shape === 'creature' ? 5 : 20;
  return {
    name,
    shape,
    x,
    y,
    z: 0,
    facing: 0,
    length: size,
    width: size,
    ...(scenery ? {} : { side: 0, health: 1 }),
    ...more,
  };
}

export function chart(ground: Chart['ground'], tokens: Sketch[], more: Partial<Chart> = {}): Chart {
  return { ground, tokens: tokens.map((each, at) => ({ number: at + 1, ...each })), marks: [], ...more };
}

/** Points from "x,y x,y". */
export function line(text: string): Spot[] {
  return text.split(' ').map((pair) => ({ x: Number(pair.split(',')[0]), y: Number(pair.split(',')[1]) }));
}

function ring(x: number, y: number, radius: number, from = 0, steps = 32): Spot[] {
  return Array.from({ length: steps }, (_, at) => ((from + at) * Math.PI) / 16).map((angle) => ({
    x: x + Math.sin(angle) * radius,
    y: y - Math.cos(angle) * radius,
  }));
}

export function crowd(count: number, shape: Shape, span: number, more: Partial<Token> = {}): Sketch[] {
  const roll = seededDice(shape);
  return Array.from({ length: count }, (_, at) =>
    token(`${at % 2 ? 'Corsair' : 'Warship'} ${at + 1}`, shape, roll(span), roll(span), {
      facing: roll(8) * 45,
      ...(shape === 'obstacle'
        ? {}
        : { side: at % 2, health: roll(10) / 10, breakdowns: roll(6) === 1 ? ['steering'] : [] }),
      ...more,
    }),
  );
}

const shot = (from: string, to: string, hit: boolean) => ({
  kind: 'shot' as const,
  from: line(from)[0],
  to: line(to)[0],
  hit,
});
const car = { length: 15, width: 5 };
const plane = { length: 30, width: 35 };
const chariot = { length: 5, width: 10, team: { animals: 2, length: 10, width: 10 } };
const carriage = { length: 20, width: 10, facing: 90, side: 1 };

export const SCENES = {
  ships: chart(
    'sea',
    [
      token('Gull', 'ship', 0, 60, { facing: 45, active: true, health: 0.8 }),
      token('Black Petrel', 'ship', 130, 130, { facing: 270, side: 1, health: 0.35, breakdowns: ['steering'] }),
      token('Longboat', 'boat', 150, 40, { facing: 315, side: 1, length: 10, width: 10 }),
      token('Merchant', 'ship', -70, 150, { facing: 135, wrecked: true }),
      token('Mira', 'creature', 60, 20, { health: 0.2 }),
      token('Reef', 'obstacle', 70, -20, { length: 60, width: 14, facing: 70 }),
      token('Shoal', 'terrain', -90, 40, { length: 50, width: 40 }),
    ],
    {
      marks: [
        { kind: 'path', side: 0, points: line('-30,-20 -30,30 0,60') },
        { kind: 'drift', side: 0, points: line('0,60 40,100') },
        { kind: 'drift', side: 1, points: line('130,130 70,130') },
        shot('0,60', '130,130', true),
        shot('150,40', '0,60', false),
      ],
    },
  ),
  airships: chart(
    'sky',
    [
      token('Kestrel', 'airship', 0, 0, { z: 100, active: true }),
      token('Raider', 'airship', 30, 220, { z: 150, facing: 180, side: 1, health: 0.6 }),
      token('飛龍', 'balloon', -90, 160, { z: 300, facing: 135, side: 2 }),
    ],
    {
      marks: [
        { kind: 'path', side: 0, points: line('0,-50 0,0') },
        { kind: 'blast', outline: ring(45, 200, 25) },
      ],
    },
  ),
  road: chart(
    'land',
    [
      token('Getaway', 'car', -6, 500, { ...car, health: 0.45, active: true }),
      token('Cruiser', 'car', 0, 484, { ...car, facing: 335, side: 1 }),
      token('Patrol bike', 'bike', 10, 450, { length: 5, width: 2.5, side: 1 }),
      token('Barrier', 'obstacle', 26, 0, { length: 20_000, width: 3 }),
    ],
    {
      course: { kind: 'road', loop: false, width: 40, points: line('0,-9000 0,520 9000,19000') },
      marks: [
        { kind: 'path', side: 1, points: line('8,200 8,466 0,484') },
        { kind: 'impact', at: { x: -3, y: 492 } },
      ],
    },
  ),
  dogfight: chart(
    'sky',
    [
      token('Red Two', 'aircraft', 0, 0, { ...plane, z: 3000, facing: 45, active: true }),
      token('Red Three', 'aircraft', -100, -60, { ...plane, z: 3100, facing: 45 }),
      token('Bandit', 'aircraft', 2400, 1500, {
        ...plane,
        z: 2400,
        facing: 270,
        side: 1,
        health: 0.2,
        breakdowns: ['engine', 'on fire'],
      }),
      token('Transport', 'aircraft', 4200, 300, { length: 45, width: 70, z: 5000, facing: 135, side: 1 }),
    ],
    { marks: [{ kind: 'path', side: 0, points: line('-700,-1300 -700,-700 0,0') }, shot('0,0', '2400,1500', true)] },
  ),
  race: chart(
    'land',
    [
      token('Blues', 'chariot', 60, -72, { ...chariot, facing: 90, active: true }),
      token('Golds', 'chariot', 50, -88, { ...chariot, facing: 90, side: 1, health: 0.5 }),
      token('Whites', 'chariot', 225, -20, {
        length: 10,
        width: 10,
        team: { animals: 4, length: 10, width: 20 },
        facing: 20,
        side: 2,
      }),
      token('Roses', 'chariot', -80, -80, {
        ...chariot,
        facing: 120,
        side: 3,
        breakdowns: ['overturned'],
        health: 0.1,
      }),
    ],
    {
      course: {
        kind: 'track',
        loop: true,
        width: 50,
        points: [{ x: 0, y: -80 }, ...ring(150, 0, 80, 0, 17), ...ring(-150, 0, 80, 16, 17)],
      },
    },
  ),
  train: chart(
    'land',
    [
      token('Iron Duke', 'engine', 40, 0, { ...carriage, active: true }),
      token('Mail car', 'railcar', 20, 0, carriage),
      token('Gold car', 'railcar', 0, 0, { ...carriage, health: 0.7 }),
      token('Jesse', 'mount', 5, -20, { length: 10, width: 10, facing: 70 }),
      token('Belle', 'mount', -20, 18, { length: 10, width: 10, facing: 90 }),
      token('Cole', 'creature', 0, 0),
      token('Supply wagon', 'wagon', -35, -25, { length: 15, width: 15, facing: 90, team: { animals: 2 } }),
    ],
    { course: { kind: 'railway', loop: false, width: 10, points: line('-5000,0 5000,0') } },
  ),
  walkers: chart(
    'land',
    [
      token('Scout', 'speeder', 0, 0, { length: 10, width: 10, facing: 45, active: true }),
      token('Ходок', 'walker', 40, 35, { length: 15, width: 15, facing: 225, side: 1 }),
      token('Landship', 'tank', 55, -5, { length: 20, width: 10, facing: 270, side: 1, health: 0.4 }),
      token('Trooper', 'creature', 20, 40, { side: 1 }),
    ],
    { squares: 5, marks: [shot('40,35', '0,0', false)] },
  ),
  fleet: chart('sea', crowd(40, 'ship', 900)),
  helm: chart(
    'sea',
    [
      token('Gull', 'ship', 0, 0, { active: true }),
      token('Rock', 'obstacle', 52, 25, { length: 14, width: 14, facing: 20 }),
      token('Black Petrel', 'ship', 600, 1100, { side: 1, health: 0.6 }),
    ],
    {
      choices: [
        ['0,0 0,50', 0],
        ['0,0 0,100', 0],
        ['0,0 0,25 -18,43', 315],
        ['0,0 0,25 18,43', 45],
        ['0,0 0,25 -25,25', 270],
        ['0,0 0,25 35,25', 90],
        ['0,0', 270],
        ['0,0', 90],
      ].map(([path, facing], at) => ({ letter: 'ABCDEFGH'[at], points: line(path), facing, hits: at === 5 })),
    },
  ),
  limits: chart('land', [
    ...crowd(200, 'car', 3000, car),
    ...crowd(500, 'creature', 3000),
    ...crowd(500, 'obstacle', 3000),
  ]),
} satisfies Record<string, Chart>;
