// The moves that a driver is shown, each with where it ends and what it risks.

import { bearingText } from '../../engine/actions/drive.ts';
import { courseAround, lineOf } from '../../engine/course/course.ts';
import { gainAlong } from '../../engine/course/line.ts';
import { racecourseOf } from '../../engine/course/race.ts';
import type { Game } from '../../engine/game.ts';
import { footprintAt, gapBetween } from '../../engine/geometry/footprint.ts';
import { pathText, pathWords } from '../../engine/geometry/path.ts';
import { referenceTo } from '../../engine/roster.ts';
import { type Helm, rulesOf } from '../../engine/ruleset.ts';
import type { Body } from '../../engine/state.ts';
import { capital, feet } from '../../engine/words.ts';
import type { Forecast } from '../../tactics/moves.ts';
import type { Stamp } from '../app.ts';
import type { Encounter } from '../encounter.ts';
import type { Chart } from './chart.ts';
import { chartOf, spotOf } from './chart-of.ts';
import { turnStamp } from './turn.ts';

export interface MoveView {
  letter: string;
  /** The ruleset's name for this kind of move, and what that kind does. */
  kind: string;
  meaning?: string;
  /** "25 ft, right 90°". Empty for staying put. */
  way: string;
  end: string;
  /** Feet along the course, and to the nearest foe. */
  gain?: number;
  range?: number;
  /** What it runs into, and how. */
  hits?: string;
  crash?: string;
  risk?: string;
  /** The same move, as `/drive` takes it. */
  options: { move?: string; turn?: string; distance?: number; path?: string; confirmed?: boolean };
}

export interface HelmView {
  vehicle: string;
  stamp: Stamp;
  foe?: { name: string; reference: string; range: number };
  moves: MoveView[];
  chart?: Chart;
}

export function needsWarning({ way, plan }: Forecast): boolean {
  return Boolean(way.hit ?? plan.futile);
}

/** In a race only the ground gained matters. */
function nearestFoe({ state }: Game, { vehicle }: Helm): Body | undefined {
  if (racecourseOf(state)) return undefined;
  const foes = [...state.vehicles, ...state.creatures].filter(({ side, hp }) => side !== vehicle.side && hp > 0);
  return foes.sort((a, b) => gapBetween(vehicle, a) - gapBetween(vehicle, b))[0];
}

function crashOf({ plan, way, after }: Forecast): string | undefined {
  if (way.hit) return `${plan.strikes ? 'hits' : 'stops against'} ${way.hit.name} after ${feet(way.distance)}`;
  return after?.hit && `then drifts into ${after.hit.name}`;
}

function moveView(game: Game, { vehicle }: Helm, foe: Body | undefined, forecast: Forecast, letter: string): MoveView {
  const { order, plan, way } = forecast;
  const course = courseAround(game.state, vehicle);
  const crash = crashOf(forecast);
  return {
    letter,
    kind: capital(plan.move.replaceAll('-', ' ')),
    meaning: rulesOf(game, vehicle).moves[plan.move],
    way: pathWords(plan.legs),
    end: bearingText({ ...vehicle, ...way.end }),
    gain: course && Math.round(gainAlong(lineOf(course), way.points)),
    range: foe && gapBetween(footprintAt(vehicle, way.end), foe),
    hits: way.hit && game.spell(way.hit.name),
    crash: crash && game.spell(crash),
    risk: plan.risk && game.spell(plan.risk),
    options: {
      move: plan.move,
      distance: order.distance,
      turn: order.turn && pathText([order.turn]),
      path: order.path && pathText(order.path),
      confirmed: needsWarning(forecast) || undefined,
    },
  };
}

function letterAt(index: number): string {
  return String.fromCharCode(65 + index);
}

function helmChart(game: Game, { vehicle }: Helm, forecasts: readonly Forecast[]): Chart | undefined {
  const chart = chartOf(game);
  const own = game.state.vehicles.indexOf(vehicle);
  return (
    chart && {
      ...chart,
      marks: [],
      tokens: chart.tokens.map((token, index) => ({ ...token, active: index === own })),
      choices: forecasts.map(({ way, after }, index) => ({
        letter: letterAt(index),
        points: way.points.map(spotOf),
        facing: way.end.facing,
        hits: Boolean(way.hit ?? after?.hit),
      })),
    }
  );
}

export function helmView(encounter: Encounter, helm: Helm, forecasts: readonly Forecast[]): HelmView {
  const foe = nearestFoe(encounter, helm);
  return {
    vehicle: helm.vehicle.name,
    stamp: { ...turnStamp(encounter), seen: encounter.row.revision },
    foe: foe && { name: encounter.spell(foe.name), reference: referenceTo(foe), range: gapBetween(helm.vehicle, foe) },
    moves: forecasts.map((forecast, index) => moveView(encounter, helm, foe, forecast, letterAt(index))),
    chart: helmChart(encounter, helm, forecasts),
  };
}
