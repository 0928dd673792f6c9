import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Chart } from '../app/views/chart.ts';
import { describeChart } from './alt-text.ts';
import { drawAxes, drawGrid } from './axes.ts';
import { colourOf, drawRoute, drawRouteArrow } from './choices.ts';
import { drawCourse } from './course.ts';
import { isScenery } from './frame.ts';
import { drawGround } from './ground.ts';
import type { Label } from './labels.ts';
import { type Layout, layOut, POINTER } from './layout.ts';
import { drawMarkAbove, drawMarkBelow } from './marks.ts';
import { sideColour } from './palette.ts';
import { drawArrowhead, type Pen, type Picture, paint, stroke, trace } from './pen.ts';
import { centreOf, distance, nearestIn } from './plane.ts';
import { drawScenery } from './scenery.ts';
import { drawTag } from './tags.ts';
import { drawHalo, drawPiece } from './tokens.ts';

/** Room for the latest map of a hundred or so tables. One that is still being encoded is shared too. */
const album = new LRUCache<string, Picture, Chart>({
  maxSize: 12 * 2 ** 20,
  sizeCalculation: ({ data }: Picture): number => data.length,
  ignoreFetchAbort: true,
  fetchMethod: (digest, _stale, { context: chart }): Promise<Picture> => pictureOf(chart, digest),
});

/** The battle map. An unchanged chart gives the same picture, under the same name. */
export function drawMap(chart: Chart): Promise<Picture> {
  return album.forceFetch(hash('sha256', JSON.stringify(chart)), { context: chart });
}

async function pictureOf(chart: Chart, digest: string): Promise<Picture> {
  const layout = layOut(chart);
  const data = paint(layout.frame.height, (pen: Pen): void => drawChart(pen, chart, layout));
  return { name: `map-${digest.slice(0, 12)}.png`, alt: describeChart(chart, layout.frame), data: await data };
}

function drawChart(pen: Pen, chart: Chart, { frame, key, pieces, pointers, routes, labels }: Layout): void {
  drawGround(pen, chart.ground, frame);
  if (chart.course) drawCourse(pen, chart.course, frame);
  drawGrid(pen, frame, chart.squares);
  for (const piece of pieces) if (isScenery(piece.token)) drawScenery(pen, piece);
  for (const piece of pieces) if (piece.token.active) drawHalo(pen, piece);
  for (const mark of chart.marks) drawMarkBelow(pen, mark, frame);
  for (const route of routes) drawRoute(pen, route, frame);
  for (const piece of pieces) if (!isScenery(piece.token)) drawPiece(pen, piece, frame);
  for (const route of routes) drawRouteArrow(pen, route);
  for (const mark of chart.marks) drawMarkAbove(pen, mark, frame);
  for (const label of labels) drawLeader(pen, label);
  drawAxes(pen, frame, key);
  for (const pointer of pointers) drawArrowhead(pen, pointer, pointer.angle, POINTER, sideColour(pointer.token.side));
  for (const { tag, box } of labels) drawTag(pen, tag, box);
}

function drawLeader(pen: Pen, { tag, box, anchor }: Label): void {
  const foot = 'choice' in tag ? centreOf(box) : nearestIn(box, anchor);
  if (distance(foot, anchor) < 3) return;
  trace(pen, [foot, anchor]);
  stroke(pen, 'choice' in tag ? colourOf(tag.choice) : sideColour(tag.token.side), 2);
}
