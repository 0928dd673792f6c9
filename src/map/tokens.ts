import { Path2D } from '@napi-rs/canvas';
import type { Spot } from '../app/views/chart.ts';
import type { Frame } from './frame.ts';
import { DANGER, INK, mix, PAPER, SHADOW, sideColour } from './palette.ts';
import { drawArrowhead, fill, type Pen, stroke, trace, traceBody, traceCircle, within } from './pen.ts';
import { isEnlarged, type Piece } from './pieces.ts';
import { type Body, clamp, offset } from './plane.ts';
import { drawnWidth, SILHOUETTES, type Tone } from './silhouettes.ts';

type Livery = Record<Tone, string>;
type Figure = Body & { shape: keyof typeof SILHOUETTES };

const MATERIALS = {
  glow: '#fff3a8',
  wood: '#a9784a',
  iron: '#7b8696',
  glass: '#16283b',
  hide: '#c99a68',
  dark: '#1c1f27',
};
const CHARRED: Livery = {
  side: '#6b6e76',
  shade: '#3a3c43',
  tint: '#84878f',
  cloth: '#95969a',
  wood: '#45403c',
  iron: '#3d4047',
  glass: '#1c1f27',
  hide: '#5d554d',
  dark: '#1c1f27',
  glow: '#34363d',
};
/** Below this many pixels, white sails and fine details would drown the side's colour. */
const SMALL = 56;

const paths = new Map<string, Path2D>();

export function drawPiece(pen: Pen, piece: Piece, frame: Frame): void {
  const { token } = piece;

  const colour = sideColour(token.side);
  const figures = figuresOf(piece);

  if (!isEnlarged(piece, frame) && token.shape !== 'creature')
    drawFootprint(pen, piece, token.wrecked ? CHARRED.tint : colour);
  const drop = 3 + Math.min(Math.sqrt(Math.max(token.z, 0)), piece.length / 5);
  for (const figure of figures) drawShadow(pen, { ...figure, x: figure.x + drop * 0.7, y: figure.y + drop });
  if (figures.length > 1) drawPole(pen, piece);
  const livery = token.wrecked ? CHARRED : liveryOf(colour, piece.length < SMALL);
  for (const figure of figures) drawFigure(pen, figure, livery);
  if (token.wrecked) drawCross(pen, piece);
  else if (token.shape !== 'creature' && token.shape !== 'railcar') {
    drawArrowhead(pen, noseOf(piece), piece.angle, chevronOf(piece), PAPER);
  }
}

/** The tip of the chevron that marks a vehicle's front. */
export function noseOf(piece: Piece): Spot {
  return offset(piece, piece.angle, piece.length / 2 + chevronOf(piece) + 3);
}

function chevronOf({ length }: Piece): number {
  return clamp(length / 5, 9, 20);
}

function liveryOf(side: string, small: boolean): Livery {
  const [shade, tint] = [mix(side, INK, small ? 0.2 : 0.45), mix(side, '#ffffff', 0.45)];
  return { ...MATERIALS, side, shade, tint, cloth: small ? tint : PAPER };
}

/** The vehicle, then its animals. A team with no rectangle of its own takes the front of the footprint. */
function figuresOf(piece: Piece): Figure[] {
  const { token, scale } = piece;
  const shape = token.shape as Figure['shape'];
  const angle = shape === 'creature' ? 0 : piece.angle;
  const animals = Math.min(token.team?.animals ?? 0, 4);
  const ahead = token.team?.length ? token.team.length * scale : piece.length * (animals > 0 ? 0.48 : 0);
  const length = piece.length - ahead;
  const width = drawnWidth(shape, length, token.width * scale);
  const figures: Figure[] = [{ ...offset(piece, angle, -ahead / 2), shape, angle, length, width }];
  const lane = drawnWidth('horse', ahead, ((token.team?.width ?? token.width) * scale) / animals);
  for (let animal = 0; animal < animals; animal++) {
    const at = offset(piece, angle, length / 2, (animal - (animals - 1) / 2) * lane);
    figures.push({ ...at, shape: 'horse', angle, length: ahead, width: lane * 0.92 });
  }
  return figures;
}

function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

function drawShadow(pen: Pen, figure: Figure): void {
  const { width, structure } = SILHOUETTES[figure.shape];
  pen.fillStyle = SHADOW;
  within(pen, figure, width, 100, (): void => {
    for (const [, outline] of structure.slice(0, 3)) pen.fill(pathOf(outline));
  });
}

function drawFigure(pen: Pen, figure: Figure, livery: Livery): void {
  const { width, structure, details } = SILHOUETTES[figure.shape];
  pen.strokeStyle = INK;
  pen.lineWidth = (clamp(figure.length / 28, 1.5, 5) * 100) / Math.max(figure.length, 1);
  within(pen, figure, width, 100, (): void => {
    for (const [index, [tone, outline]] of [...structure, ...details].entries()) {
      if (index < structure.length) pen.stroke(pathOf(outline));
      pen.fillStyle = livery[tone];
      pen.fill(pathOf(outline));
    }
  });
}

function drawPole(pen: Pen, piece: Piece): void {
  trace(pen, [offset(piece, piece.angle, -piece.length * 0.3), offset(piece, piece.angle, piece.length * 0.25)]);
  stroke(pen, MATERIALS.wood, Math.max(piece.length / 25, 2));
}

function drawFootprint(pen: Pen, piece: Piece, colour: string): void {
  const { token, angle, scale } = piece;
  const ahead = (token.team?.length ?? 0) * scale;
  const length = piece.length - ahead;
  const bodies = [{ ...offset(piece, angle, -ahead / 2), angle, length, width: token.width * scale }];
  const width = (token.team?.width ?? token.width) * scale;
  if (ahead > 0) bodies.push({ ...offset(piece, angle, length / 2), angle, length: ahead, width });
  for (const body of bodies) {
    traceBody(pen, body);
    fill(pen, `${colour}1c`);
    stroke(pen, `${colour}70`, 1.5);
  }
}

export function haloOf({ length, width }: Piece): number {
  return Math.max(length, width) / 2 + 9;
}

/** Rings whoever is up. */
export function drawHalo(pen: Pen, piece: Piece): void {
  traceCircle(pen, piece, haloOf(piece));
  fill(pen, '#ffffff1c');
  stroke(pen, '#ffffffb0', 2.5);
}

function drawCross(pen: Pen, piece: Piece): void {
  const arm = clamp(piece.length / 5, 6, 26);
  const bar = (angle: number): Spot[] => [offset(piece, angle, arm), offset(piece, angle, -arm)];
  trace(pen, bar(Math.PI / 4), bar(-Math.PI / 4));
  stroke(pen, INK, arm / 3 + 4);
  stroke(pen, DANGER, arm / 3);
}
