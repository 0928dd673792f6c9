import { refuse } from '../../refusal.ts';
import { isOnCourse, shortest } from '../course/course.ts';
import { COURSE_LIMITS, type Course } from '../course/schema.ts';
import { type Game, type Plan, type Play, tell } from '../game.ts';
import { moveTo } from '../shunt.ts';
import { counted, feet } from '../words.ts';
import { lineUp, placeFor } from './layout.ts';

type CourseOrder = Pick<Course, 'shape'> & Partial<Course>;

/** How many moves at full speed a course of the usual length takes. */
const MOVES = { oval: 6, line: 10, winding: 6 } as const;
const USUAL_LAPS = 2;

/** Whatever is left out is made to suit the vehicles that are here or, before any is, the ruleset's. */
function fitted({ state: { vehicles }, ruleset }: Game, order: CourseOrder): Course {
  const { shape } = order;
  const rails = vehicles.some(({ block }) => block.shape === 'engine');
  const kind = order.kind ?? (rails ? 'railway' : shape === 'oval' ? 'track' : 'road');
  const broadest = Math.max(0, ...vehicles.map(({ width, team }) => Math.max(width, team?.width ?? 0)));
  const width = order.width ?? Math.min(COURSE_LIMITS.width, Math.max(10, broadest) * (kind === 'railway' ? 1 : 4));
  if (kind !== 'railway' && width < broadest)
    refuse(`A vehicle here is ${feet(broadest)} wide, and would not fit. Give a greater width, or leave it out.`);
  const types =
    vehicles.length > 0
      ? vehicles.map(({ block }) => block)
      : ruleset.catalogue.filter(({ terrain }) => terrain === 'land');
  const speed = Math.max(50, ...types.map((type) => type.speed));
  const usual = Math.max(width * 8, speed * MOVES[kind === 'railway' ? 'line' : shape]);
  const least = shortest(shape, width);
  const length = order.length ?? Math.min(COURSE_LIMITS.length, usual);
  if (length < least)
    refuse(`At ${feet(width)} wide, that shape needs a length of ${feet(least)} or more. Make it longer, or narrower.`);
  if (shape !== 'oval' && (order.laps ?? 1) > 1) refuse('Only an oval has laps. Leave out laps, or use shape:oval.');
  return { kind, shape, length, width, laps: order.laps ?? (shape === 'oval' ? USUAL_LAPS : 1) };
}

export function courseText({ kind, shape, length, width, laps }: Course): string {
  const extent = shape === 'oval' ? `${counted(laps, 'lap')} of ${feet(length)}` : `${feet(length)} long`;
  const name = `${{ oval: 'An oval', line: 'A straight', winding: 'A winding' }[shape]} ${kind}`;
  return `${name}, ${extent}${kind === 'railway' ? '' : `, with ${feet(width)} between its walls`}`;
}

function setCourse(play: Play, course: Course | undefined): void {
  play.state.course = course;
  for (const vehicle of play.state.vehicles)
    Object.assign(vehicle, { progress: undefined, lap: undefined, placed: undefined });
  play.moved = true;
}

/** Everyone takes a place again, in order of joining, as if the course had been there first. */
function lineUpAll(play: Play): void {
  const { state } = play;
  const { vehicles } = state;
  vehicles.forEach((vehicle, index) => {
    if (vehicle.coupledTo !== undefined) return;
    const pose = placeFor({ ...play, state: { ...state, vehicles: vehicles.slice(0, index) } }, vehicle);
    vehicle.facing = pose.facing;
    moveTo(vehicle, pose);
    lineUp(play, vehicle);
  });
  tell(play, 'The vehicles line up on it.');
}

/** An encounter has one course, so this replaces any other. */
export function addCourse(game: Game, order: CourseOrder): Plan {
  const { state } = game;
  const course = fitted(game, order);
  const bound = state.vehicles.filter(({ block }) => course.kind !== 'railway' || block.shape === 'engine');
  const astray = state.phase === 'setup' && bound.some((vehicle) => !isOnCourse(course, vehicle));
  return {
    apply(play: Play): void {
      setCourse(play, course);
      tell(play, `${courseText(course)}.`);
      if (astray) lineUpAll(play);
    },
  };
}

export function removeCourse({ state }: Game): Plan {
  const { kind } = state.course ?? refuse('This encounter has no course to take away.');
  return {
    apply(play: Play): void {
      setCourse(play, undefined);
      tell(play, `The GM takes the ${kind} away.`);
    },
  };
}
