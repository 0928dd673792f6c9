import type { Spot, Token } from '../app/views/chart.ts';
import { type Footprint, gapBetween } from '../engine/geometry/footprint.ts';
import { type Frame, isFighter, isScenery, pixelOf } from './frame.ts';
import {
  angleTo,
  type Body,
  boundsOfBody,
  centreOf,
  clamp,
  distance,
  grow,
  holds,
  nearestIn,
  offset,
  overlap,
  radians,
  relative,
  runsWithin,
} from './plane.ts';
import { drawnWidth } from './silhouettes.ts';

/** A token as it stands in the picture, team and all. */
export interface Piece extends Body {
  token: Token;
  /** Pixels to a foot for this piece: more than the frame's if it would be too small to read. */
  scale: number;
}

/** An arrow at the edge, toward a token beyond it. */
export interface Pointer extends Spot {
  token: Token;
  angle: number;
  feet?: number;
}

/** Two pieces that must stand at least `gap` apart along a bearing. */
interface Pair {
  a: Piece;
  b: Piece;
  bearing: number;
  gap: number;
}

const MOST_POINTERS = 6;
/** A few pieces are worth settling fully; a horde is a blur whatever is done. */
const MOST_NUDGES = 10_000;

/** The tokens in view, in the order that they are drawn. */
export function piecesOf(tokens: Token[], frame: Frame): Piece[] {
  const seen = tokens.filter((token: Token): boolean => inView(token, frame));
  const vehicles = seen.filter((token: Token): boolean => !isScenery(token) && token.shape !== 'creature');
  const longest = Math.max(1, ...vehicles.map(sizeOf));
  const legible = legibleSize(vehicles, seen.length - vehicles.length, frame);
  const pieces = seen.map((token: Token): Piece => {
    // Small vehicles stay smaller than big ones, though by less than they really are.
    const least = token.shape === 'creature' ? legible * 0.42 : legible * (sizeOf(token) / longest) ** 0.25;
    // The truth is worth more than a little extra size.
    const tiny = !isScenery(token) && sizeOf(token) * frame.scale < least * 0.7;
    return pieceOf(token, frame, tiny ? least / sizeOf(token) : frame.scale);
  });
  const onFoot = (piece: Piece): boolean => piece.token.shape === 'creature';
  spread(
    pieces.filter((piece: Piece): boolean => !onFoot(piece) && isEnlarged(piece, frame)),
    frame,
  );
  spread(
    pieces.filter((piece: Piece): boolean => onFoot(piece) && isEnlarged(piece, frame)),
    frame,
  );
  return pieces.sort((a: Piece, b: Piece): number => layerOf(a.token) - layerOf(b.token) || a.token.z - b.token.z);
}

export function isEnlarged(piece: Piece, frame: Frame): boolean {
  return piece.scale > frame.scale;
}

function footprintOf({ team, ...token }: Token): Footprint {
  return { ...token, team: team?.length ? { length: team.length, width: team.width ?? token.width } : undefined };
}

/** Pointers to the nearest fighters that are out of view, with their distance from whoever is up. */
export function pointersOf(tokens: Token[], frame: Frame): Pointer[] {
  const fighters = tokens.filter(isFighter);
  const active = fighters.find((token: Token): boolean => !!token.active && inView(token, frame));
  const from = active ?? centreOf(frame.world);
  const rim = grow(frame.plot, -8);
  return fighters
    .filter((token: Token): boolean => !inView(token, frame))
    .sort((a: Token, b: Token): number => distance(a, from) - distance(b, from))
    .slice(0, MOST_POINTERS)
    .map((token: Token): Pointer => {
      const [start, end] = [pixelOf(frame, from), pixelOf(frame, token)];
      const tip = runsWithin(rim, [start, end])[0]?.at(-1) ?? start;
      return {
        ...tip,
        token,
        angle: angleTo(start, end),
        feet: active && gapBetween(footprintOf(active), footprintOf(token)),
      };
    });
}

/** How long the longest vehicle is drawn at least: less in a crowd, and less in a pack that would have to spread. */
function legibleSize(vehicles: Token[], others: number, frame: Frame): number {
  const roomy = clamp(280 / Math.sqrt(vehicles.length + others / 4), 22, 92);
  const gapOf = (token: Token): number =>
    Math.min(...vehicles.map((other: Token): number => (other === token ? Infinity : distance(token, other))));
  const usualGap = vehicles.map(gapOf).sort((a: number, b: number): number => a - b)[vehicles.length >> 1] ?? Infinity;
  return Math.min(roomy, Math.max(usualGap * frame.scale * 1.5, 48));
}

function inView(token: Token, frame: Frame): boolean {
  if (isFighter(token)) return holds(frame.world, token);
  return overlap(frame.plot, boundsOfBody(pieceOf(token, frame, frame.scale)));
}

function sizeOf({ length, width, team }: Token): number {
  return Math.max(length + (team?.length ?? 0), width, team?.width ?? 0, 1);
}

function layerOf(token: Token): number {
  if (isScenery(token)) return token.shape === 'terrain' ? 0 : 1;
  if (token.wrecked) return 2;
  return token.shape === 'creature' ? 4 : 3;
}

function pieceOf(token: Token, frame: Frame, scale: number): Piece {
  const [angle, ahead] = [radians(token.facing), token.team?.length ?? 0];
  const centre = offset(pixelOf(frame, token), angle, (ahead * frame.scale) / 2);
  const length = (token.length + ahead) * scale;
  // An enlarged piece has no true footprint to show, so it takes only the room of its drawing.
  const feet = scale > frame.scale ? drawnWidth(token.shape, token.length, token.width) : token.width;
  const piece = { ...centre, token, angle, scale, length, width: Math.max(feet, token.team?.width ?? 0) * scale };
  return isScenery(token) ? cropped(piece, frame) : piece;
}

/** Cuts a wall or a marsh down to the part near the picture, and keeps a thin one visible. */
function cropped(piece: Piece, { plot }: Frame): Piece {
  const { ahead, right } = relative(piece, piece.angle, centreOf(plot));
  const reach = distance(centreOf(plot), { x: plot.x0, y: plot.y0 }) + 10;
  const crop = (middle: number, size: number): [centre: number, size: number] => {
    const [from, to] = [clamp(middle - reach, -size / 2, size / 2), clamp(middle + reach, -size / 2, size / 2)];
    return [(from + to) / 2, Math.max(to - from, 8)];
  };
  const [[along, length], [across, width]] = [crop(ahead, piece.length), crop(right, piece.width)];
  return { ...piece, ...offset(piece, piece.angle, along, across), length, width };
}

/** Eases apart pieces that would hide each other. Each pair parts along its true bearing, so none changes places. */
function spread(pieces: Piece[], { plot }: Frame): void {
  const pairs = pieces.flatMap((a: Piece, index: number): Pair[] =>
    pieces
      .slice(index + 1)
      .filter((b: Piece): boolean => distance(a, b) < reachOf(a) + reachOf(b))
      .map((b: Piece): Pair => pairOf(a, b)),
  );
  const passes = clamp(Math.floor(MOST_NUDGES / (pairs.length + 1)), 1, 30);
  for (let pass = 0; pass < passes; pass++) {
    for (const pair of pairs) part(pair);
    for (const piece of pieces) {
      if (isFighter(piece.token)) Object.assign(piece, nearestIn(grow(plot, -reachOf(piece)), piece));
    }
  }
}

function reachOf({ length, width }: Body): number {
  return Math.max(length, width) * 0.7;
}

function pairOf(a: Piece, b: Piece): Pair {
  const bearing = distance(a, b) > 0.001 ? angleTo(a, b) : a.angle + Math.PI / 2;
  return { a, b, bearing, gap: (radiusOf(a, bearing) + radiusOf(b, bearing)) * 1.05 };
}

function part({ a, b, bearing, gap }: Pair): void {
  const push = (gap - relative(a, bearing, b).ahead) / 2;
  if (push <= 0) return;
  Object.assign(a, offset(a, bearing, -push));
  Object.assign(b, offset(b, bearing, push));
}

/** How far the ellipse that fits a body reaches in a direction. */
function radiusOf({ angle, length, width }: Body, toward: number): number {
  return 0.5 / Math.hypot(Math.cos(toward - angle) / length, Math.sin(toward - angle) / width);
}
