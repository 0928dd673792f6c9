import type { Chart, ChartChoice, Spot, Token } from '../app/views/chart.ts';
import { type Key, keyOf } from './axes.ts';
import { ROUTE_ARROW, type Route, routesOf } from './choices.ts';
import { Clutter } from './clutter.ts';
import { type Frame, frameOf, isFighter, isScenery, pixelOf, pointsOf, runsOf } from './frame.ts';
import { type Label, placeLabels, type Subject } from './labels.ts';
import { type Piece, type Pointer, piecesOf, pointersOf } from './pieces.ts';
import { offset } from './plane.ts';
import { choiceTag, type Tag, tokenTag } from './tags.ts';
import { noseOf } from './tokens.ts';

/** Where everything goes, worked out before anything is drawn. */
export interface Layout {
  frame: Frame;
  key: Key;
  pieces: Piece[];
  pointers: Pointer[];
  routes: Route[];
  labels: Label[];
}

export const POINTER = 28;
/** More than this could not fit. */
const MOST_LABELS = 80;
/** What it costs a label to hide a little of each kind of thing. */
const WEIGHT = { scenery: 1, line: 4, token: 14 };

export function layOut(chart: Chart): Layout {
  const frame = frameOf(chart);
  const key = keyOf(frame);
  const pieces = piecesOf(chart.tokens, frame);
  const pointers = pointersOf(chart.tokens, frame);
  const routes = routesOf(chart.choices ?? [], frame, pieces);
  const extras = [...routes.map(routeSubject), ...pointers.map(pointerSubject)];
  const clutter = clutterOf(chart, frame, pieces);
  for (const { body } of extras) clutter.addBody(body, WEIGHT.token);
  const ranked = pieces.toSorted((a: Piece, b: Piece): number => rankOf(a.token) - rankOf(b.token));
  const subjects = [...extras, ...ranked.slice(0, MOST_LABELS).map(pieceSubject)];
  return { frame, key, pieces, pointers, routes, labels: placeLabels(subjects, frame.plot, clutter, key.box) };
}

/** Who is up, then vehicles, creatures, wrecks and scenery. */
export function rankOf(token: Token): number {
  if (token.active) return 0;
  if (isScenery(token)) return 4;
  if (token.wrecked) return 3;
  return token.shape === 'creature' ? 2 : 1;
}

function clutterOf(chart: Chart, frame: Frame, pieces: Piece[]): Clutter {
  const clutter = new Clutter(frame.plot);
  for (const piece of pieces) {
    if (piece.token.shape !== 'terrain') clutter.addBody(piece, isScenery(piece.token) ? WEIGHT.scenery : WEIGHT.token);
    if (isFighter(piece.token) && piece.token.shape !== 'creature') clutter.addSpot(noseOf(piece), 16, WEIGHT.token);
  }
  const lines = [
    ...chart.marks.map(pointsOf),
    ...(chart.choices ?? []).map(({ points }: ChartChoice): Spot[] => points),
  ];
  for (const points of lines) {
    for (const run of runsOf(frame, points)) clutter.addLine(run, WEIGHT.line);
    const end = points.at(-1);
    if (end) clutter.addSpot(pixelOf(frame, end), 28, WEIGHT.token);
  }
  return clutter;
}

function pieceSubject(piece: Piece): Subject {
  const { token } = piece;
  const better = (): Tag[] => [tokenTag(token, 'full'), tokenTag(token, 'name')];
  const least = isFighter(token) ? tokenTag(token, token.active ? 'name' : 'number') : undefined;
  return { body: piece, least, better };
}

function pointerSubject(pointer: Pointer): Subject {
  const { token, angle, feet } = pointer;
  const body = { ...offset(pointer, angle, -POINTER / 2), angle, length: POINTER, width: POINTER };
  return { body, least: tokenTag(token, 'name', feet), better: (): Tag[] => [] };
}

function routeSubject({ choice, tip, angle }: Route): Subject {
  const body = { ...offset(tip, angle, -ROUTE_ARROW / 2), angle, length: ROUTE_ARROW, width: 16 };
  return { body, toward: angle, least: choiceTag(choice), better: (): Tag[] => [] };
}
