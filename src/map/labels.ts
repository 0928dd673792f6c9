import type { Spot } from '../app/views/chart.ts';
import type { Clutter } from './clutter.ts';
import {
  around,
  type Body,
  type Box,
  boundsOf,
  centreOf,
  clamp,
  distance,
  grow,
  nearestIn,
  offset,
  overlap,
  relative,
  runsWithin,
} from './plane.ts';
import type { Tag } from './tags.ts';

/** Something that wants a label. */
export interface Subject {
  body: Body;
  /** The direction in which its label looks best, if not below. */
  toward?: number;
  /** The least that will do, which every subject is given before any gets more. None for what can go unlabelled. */
  least?: Tag;
  /** Fuller labels, best first. They are made only if there may be room. */
  better: () => Tag[];
}

export interface Label {
  tag: Tag;
  box: Box;
  /** The nearest point of what it labels. */
  anchor: Spot;
}

interface Option extends Label {
  cost: number;
}

const GAPS = [8, 30, 60, 100, 150];
/** Below and above first, then the sides, then between. */
const DIRECTIONS = [8, 0, 4, 12, 6, 10, 2, 14, 7, 9, 1, 15, 5, 11, 3, 13].map(
  (step: number): number => (step * Math.PI) / 8,
);
const SPACING = 6;
/** Labels may cover this share of the picture: more to number everything than to name it. */
const COVER = { least: 0.24, better: 0.2 };
/** How much more clutter a label may hide, or how many pixels farther off it may stand, to say more. */
const TOLERANCE = 70;

/** Places labels, most important subject first, so that none touches another or leaves the plot. */
export function placeLabels(subjects: Subject[], plot: Box, clutter: Clutter, reserved: Box): Label[] {
  const placed = new Map<Subject, Option>();
  const area = areaOf(plot);
  let covered = 0;

  const tryPlacing = (subject: Subject, tag: Tag, cover: number, limit: number): boolean => {
    const old = placed.get(subject);
    const added = tag.width * tag.height - (old ? areaOf(old.box) : 0);
    if (covered + added > area * cover) return false;
    const others = [...placed.values()].filter((label: Label): boolean => label !== old);
    const option = bestOption(subject, tag, { plot, clutter, reserved, others, subjects }, limit);
    if (!option) return false;
    placed.set(subject, option);
    covered += added;
    return true;
  };

  for (const subject of subjects) if (subject.least) tryPlacing(subject, subject.least, COVER.least, Infinity);
  for (const subject of subjects) {
    if (covered > area * COVER.better) break;
    const limit = (placed.get(subject)?.cost ?? 0) + TOLERANCE * (subjects.length > 16 ? 0.6 : 2.5);
    subject.better().some((tag: Tag): boolean => tryPlacing(subject, tag, COVER.better, limit));
  }
  return [...placed.values()];
}

interface Surroundings {
  plot: Box;
  clutter: Clutter;
  reserved: Box;
  others: Label[];
  subjects: Subject[];
}

function bestOption(subject: Subject, tag: Tag, surroundings: Surroundings, limit: number): Option | undefined {
  const { plot, clutter, reserved, others } = surroundings;
  const { body, toward } = subject;
  let best: Option | undefined;
  for (const gap of GAPS) {
    for (const [rank, turn] of DIRECTIONS.entries()) {
      const ceiling = best?.cost ?? limit;
      if (gap + rank > ceiling) break;
      const box = boxBeside(body, tag, toward === undefined ? turn : turn + toward + Math.PI, gap, plot);
      const padded = grow(box, SPACING);
      if (overlap(padded, reserved) || others.some((other: Label): boolean => overlap(padded, other.box))) continue;
      const anchor = nearestOn(body, nearestIn(box, body));
      const label = { tag, box, anchor };
      let cost = distance(anchor, nearestIn(box, anchor)) + rank + clutter.under(box);
      if (cost < ceiling) cost += confusion(label, subject, surroundings);
      if (cost < ceiling) best = { ...label, cost };
    }
  }
  return best;
}

function boxBeside(body: Body, { width, height }: Tag, direction: number, gap: number, plot: Box): Box {
  const edge = offset(nearestOn(body, offset(body, direction, body.length + body.width)), direction, gap);
  const x = edge.x + (clamp(Math.sin(direction) * 1.5, -1, 1) * width) / 2;
  const y = edge.y - (clamp(Math.cos(direction) * 3, -1, 1) * height) / 2;
  const centres = around(centreOf(plot), plot.x1 - plot.x0 - width, plot.y1 - plot.y0 - height);
  return around(nearestIn(grow(centres, -SPACING), { x, y }), width, height);
}

/** The cost of being misread: of standing nearer to something else, or of a leader that runs under another label. */
function confusion(label: Label, subject: Subject, { others, subjects }: Surroundings): number {
  const centre = centreOf(label.box);
  const own = distance(centre, subject.body);
  const astray = subjects.some(({ least, body }: Subject): boolean => !!least && distance(centre, body) < own);
  const tangled = others.some((other: Label): boolean => crosses(label, other.box) || crosses(other, label.box));
  return (astray ? 25 : 0) + (tangled ? 120 : 0);
}

function crosses({ box, anchor }: Label, other: Box): boolean {
  const leader = [anchor, nearestIn(box, anchor)];
  return overlap(boundsOf(leader), other) && runsWithin(other, leader).length > 0;
}

function nearestOn(body: Body, spot: Spot): Spot {
  const { ahead, right } = relative(body, body.angle, spot);
  const [long, wide] = [body.length / 2, body.width / 2];
  return offset(body, body.angle, clamp(ahead, -long, long), clamp(right, -wide, wide));
}

function areaOf({ x0, y0, x1, y1 }: Box): number {
  return (x1 - x0) * (y1 - y0);
}
