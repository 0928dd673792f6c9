// Who is ahead, in a race or a chase.

import { changeText, gapOf } from '../../engine/chase.ts';
import { fieldOf, lapOf, progressOf, racecourseOf } from '../../engine/course/race.ts';
import type { Course } from '../../engine/course/schema.ts';
import type { Game } from '../../engine/game.ts';
import { LABEL_BREAK } from '../../engine/names.ts';
import type { State } from '../../engine/state.ts';
import { capital, counted, feet, ordinal } from '../../engine/words.ts';

const MOST_PLACES = 8;

function raceLines(state: State, course: Course): string[] {
  const field = fieldOf(state, course);
  const lines = field.slice(0, MOST_PLACES).map((vehicle, index) => {
    const front = field[index - 1];
    const progress = progressOf(course, vehicle);
    const lap = course.laps > 1 ? [`lap ${lapOf(course, vehicle)} of ${course.laps}`] : [];
    const lead = front ? Math.round(progressOf(course, front) - progress) : 0;
    const margin =
      front && !front.placed
        ? `${lead > 0 ? `${feet(lead)} behind` : 'level with'} ${front.name}`
        : `${feet(course.length * course.laps - progress)} to go`;
    return [`${ordinal(index + 1)} ${vehicle.name}`, ...(vehicle.placed ? ['finished'] : [...lap, margin])].join(
      LABEL_BREAK,
    );
  });
  return field.length > MOST_PLACES ? [...lines, `And ${counted(field.length - MOST_PLACES, 'other')} behind`] : lines;
}

function chaseLines(state: State): string[] {
  const { chase, course, settings } = state;
  const gap = gapOf(state);
  if (gap === undefined) return [];
  const [since, when] = gap === chase?.gap ? [chase.before, 'last round'] : [chase?.gap, 'so far this round'];
  const left = state.vehicles.flatMap((one) =>
    course && one.quarry && one.hp > 0 ? course.length * course.laps - progressOf(course, one) : [],
  );
  const now = `Gap ${feet(gap)}${course ? ` by ${course.kind}` : ''}${since === undefined ? '' : `, ${changeText(since, gap)} ${when}`}`;
  const ends = [
    settings.escapeAt && `escape at ${feet(settings.escapeAt)}`,
    Math.max(0, ...left) > 0 && `${feet(Math.max(...left))} of ${course?.kind} left`,
  ];
  return [now, capital(ends.filter(Boolean).join(LABEL_BREAK))].filter(Boolean);
}

export function standingsOf({ state, spell }: Game): string[] {
  const course = racecourseOf(state);
  return (course ? raceLines(state, course) : chaseLines(state)).map(spell);
}
