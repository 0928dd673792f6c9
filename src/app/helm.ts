// Driving and ramming: by order, by aim, in preview, or from the helm panel.

import { takeHelm } from '../engine/actions/drive.ts';
import { courseAround } from '../engine/course/course.ts';
import type { Game } from '../engine/game.ts';
import { readPosition } from '../engine/geometry/compass.ts';
import { spotAt } from '../engine/geometry/footprint.ts';
import { parsePath, parseTurn, pathWords } from '../engine/geometry/path.ts';
import { fold, LABEL_BREAK, pickWord } from '../engine/names.ts';
import { findBody, footprintOf, namesInPlay } from '../engine/roster.ts';
import { type Helm, rulesOf } from '../engine/ruleset.ts';
import { refuse } from '../refusal.ts';
import { courseChoices, followCourse } from '../tactics/course.ts';
import { type Forecast, forecast, isClear, legalMoves } from '../tactics/moves.ts';
import { type Aim, hullOf, ram, steer } from '../tactics/steer.ts';
import type { Visit } from './app.ts';
import { encounterOf } from './encounter.ts';
import { giveOrder, orderOf, type PlayOptions } from './steps.ts';
import { type Suggestion, suggestion } from './suggest/suggestion.ts';
import { type HelmView, helmView, needsWarning } from './views/helm.ts';
import type { StepView } from './views/step.ts';

export interface DriveOptions extends PlayOptions, Partial<Record<Aim, string>> {
  move?: string;
  turn?: string;
  distance?: number;
  path?: string;
  preview?: boolean;
  /** The driver has seen what it would hit. */
  confirmed?: boolean;
}

export interface RamOptions extends PlayOptions {
  target: string;
  dice?: number;
  reckless?: boolean;
  preview?: boolean;
}

const AIMS = ['toward', 'away', 'alongside'] as const;
const MOST_MOVES = 20;
/** Between walls most moves are no use, so fewer are shown. */
const MOST_ON_A_COURSE = 10;

/** What `toward` takes for following the course. */
const COURSE = 'course';

/** The course answers to its kind as well, unless something else has that name. */
function meansCourse(game: Game, text: string): boolean {
  const typed = fold(text.split(LABEL_BREAK)[0] ?? '');
  return [COURSE, game.state.course?.kind].includes(typed) && !namesInPlay(game).has(typed);
}

export function waysAhead(visit: Visit): Suggestion[] {
  const { course } = encounterOf(visit).state;
  return course ? [suggestion(COURSE, `follow the ${course.kind}`)] : [];
}

function chooseMove(game: Game, helm: Helm, options: DriveOptions): Forecast {
  const { turn, path, distance } = options;
  const move = options.move && pickWord(Object.keys(rulesOf(game, helm.vehicle).moves), options.move, 'move');
  const [aim, ...more] = AIMS.filter((name) => options[name] !== undefined);
  if (!aim)
    return forecast(game, helm, {
      move,
      distance,
      turn: turn === undefined ? undefined : parseTurn(turn),
      path: path === undefined ? undefined : parsePath(path),
    });
  if (more.length > 0) refuse('Give just one of toward, away and alongside.');
  if (turn !== undefined || path !== undefined || distance !== undefined)
    refuse(`With ${aim} the way is picked for you. Leave out turn, distance and path.`);
  const text = options[aim] ?? '';
  if (aim === 'toward' && meansCourse(game, text)) return followCourse(game, helm, move);
  const spot = readPosition(text);
  const target = spot ? undefined : hullOf(game, findBody(game, text));
  if (target === helm.vehicle) refuse(`That is ${helm.vehicle.name} itself. Name something else.`);
  // A position with no height means the vehicle's own.
  const place = target
    ? footprintOf(game.state, target)
    : spotAt({ ...(spot ?? helm.vehicle), z: spot?.z || helm.vehicle.z });
  return steer(game, helm, aim, place, move);
}

/** On a course the ways along it come first: the free one, and then those that gain more at a price. Kinds stay together. */
function menuFor(game: Game, helm: Helm): Forecast[] {
  const along = courseAround(game.state, helm.vehicle) ? courseChoices(game, helm).toReversed() : [];
  const usual = legalMoves(game, helm).filter((option) => along.length === 0 || isClear(option));
  const moves = new Map<string, Forecast>();
  for (const option of [...along, ...usual]) {
    const way = `${option.plan.move} ${pathWords(option.plan.legs)}`;
    if (!moves.has(way)) moves.set(way, option);
  }
  const shown = [...moves.values()].slice(0, along.length > 0 ? MOST_ON_A_COURSE : MOST_MOVES);
  const kinds = shown.map(({ plan }) => plan.move);
  return shown.toSorted((a, b) => kinds.indexOf(a.plan.move) - kinds.indexOf(b.plan.move));
}

export function helmPanel(visit: Visit, options: PlayOptions): HelmView {
  const { encounter, order } = orderOf(visit, options);
  const helm = takeHelm(encounter, order);
  return helmView(encounter, helm, menuFor(encounter, helm));
}

/** A move that would hit something, or that cannot succeed, is shown first, unless it has been confirmed. */
export function driveVehicle(visit: Visit, options: DriveOptions): { step: StepView } | { preview: HelmView } {
  const { encounter, order } = orderOf(visit, options);
  const helm = takeHelm(encounter, order);
  const chosen = chooseMove(encounter, helm, options);
  if (options.preview || (needsWarning(chosen) && !options.confirmed))
    return { preview: helmView(encounter, helm, [chosen]) };
  return { step: giveOrder(visit, options, () => chosen.plan) };
}

export function ramTarget(visit: Visit, options: RamOptions): { step: StepView } | { preview: HelmView } {
  const { encounter, order } = orderOf(visit, options);
  const helm = takeHelm(encounter, order);
  const { dice, reckless } = options;
  const chosen = ram(encounter, helm, { target: findBody(encounter, options.target), dice, reckless });
  if (options.preview) return { preview: helmView(encounter, helm, [chosen]) };
  return { step: giveOrder(visit, options, () => chosen.plan) };
}
