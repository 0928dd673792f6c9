import type { Visit } from '../src/app/app.ts';
import { addOrBorrow } from '../src/app/garage/loans.ts';
import { perform } from '../src/app/steps.ts';
import { borrowable } from '../src/app/suggest/garage.ts';
import { allVehicles, berths, sides } from '../src/app/suggest/gm.ts';
import { addableTypes } from '../src/app/suggest/library.ts';
import { command, group } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { choice, flag, integer, number, required, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { COURSE_KINDS, COURSE_LIMITS, COURSE_SHAPES } from '../src/engine/course/schema.ts';
import { parseFacing, parsePosition } from '../src/engine/geometry/compass.ts';
import { addCreature, addObstacle } from '../src/engine/gm/add.ts';
import { readAttack } from '../src/engine/gm/attack-line.ts';
import { addCourse, removeCourse } from '../src/engine/gm/course.ts';
import { LIMITS } from '../src/engine/limits.ts';
import { findAmong } from '../src/engine/roster.ts';
import { PLAIN_CHARACTER } from '../src/engine/sheet.ts';
import { OBSTACLE_KINDS } from '../src/engine/state.ts';
import { AT, FACING, optional, SIZE, score } from './shared-options.ts';

const hp = integer('Maximum HP', 1, LIMITS.hp);
const ac = integer('Armor Class', 1, 50);

export default group({ name: 'add', description: 'GM: add something to the encounter', access: 'gm' }, [
  command({
    name: 'vehicle',
    description: 'Add a vehicle, with hands to work it',
    options: {
      type: required(
        text('A type, or a vehicle in the garage', {
          suggest: (visit) => [...borrowable(visit), ...addableTypes(visit)],
        }),
      ),
      name: text('What to call it'),
      side: text('Party for the first, and enemy after', { suggest: sides }),
      at: AT,
      facing: FACING,
      count: integer('How many', 1, LIMITS.vehicles),
      secret: choice('Hide its HP, or keep all of it in reserve until /gm reveal', ['hp', 'all']),
      moving: flag('It is already under way'),
      cars: integer('For a train: the cars behind the engine', 0, LIMITS.vehicles),
    },
    run(visit: Visit, { type, ...options }): Reply {
      const place = { at: optional(options.at, parsePosition), facing: optional(options.facing, parseFacing) };
      const secret = options.secret !== undefined;
      return stepMessage(
        perform(visit, (game) => addOrBorrow(visit, game, type, { ...options, ...place }), { secret }),
      );
    },
  }),
  command({
    name: 'creature',
    description: 'Add a creature, on foot or aboard',
    options: {
      name: required(text('What to call it')),
      hp,
      ac,
      size: SIZE,
      side: text('Its vehicle’s side, or else enemy', { suggest: sides }),
      at: AT,
      aboard: text('The vehicle that it is on', { suggest: allVehicles }),
      station: text('The station that it holds', { suggest: berths }),
      str: score('Strength'),
      dex: score('Dexterity'),
      con: score('Constitution'),
      speed: integer('Walking speed in feet', 0, 1000),
      attack: text('Such as Crossbow +4 1d8+2 80/320', { most: 200 }),
      count: integer('How many', 1, LIMITS.creatures),
    },
    run(visit: Visit, { name, side, at, aboard, station, attack, count, ...figures }): Reply {
      const character = { ...PLAIN_CHARACTER, ...figures, weapons: attack ? [readAttack(attack)] : [] };
      const arrival = { name, side, station, count, character, at: optional(at, parsePosition) };
      return stepMessage(
        perform(visit, (game) => {
          const vehicles = [...game.state.vehicles, ...game.state.reserve];
          return addCreature(game, {
            ...arrival,
            aboard: optional(aboard, (named) => findAmong(game, vehicles, named, 'vehicle')),
          });
        }),
      );
    },
  }),
  command({
    name: 'obstacle',
    description: 'Add a wall, a rock or a patch of ground. With no hp, nothing can move it',
    options: {
      name: required(text('What to call it')),
      at: required(AT),
      length: number('Feet along its facing. 10 by default', 0.5, LIMITS.feet),
      width: number('Feet across. 10 by default', 0.5, LIMITS.feet),
      facing: FACING,
      kind: choice('Solid stops all; low and gap stop what rolls or walks; difficult only slows', OBSTACLE_KINDS),
      hp,
      ac,
    },
    run(visit: Visit, options): Reply {
      const place = { at: parsePosition(options.at), facing: optional(options.facing, parseFacing) };
      return stepMessage(perform(visit, (game) => addObstacle(game, { ...options, ...place })));
    },
  }),
  command({
    name: 'course',
    description: 'Lay a track, road or railway, in place of any other. Left out, its size suits the vehicles',
    options: {
      shape: required(choice('Its shape, or none to take it away', [...COURSE_SHAPES, 'none'])),
      length: number('Feet from end to end, or round one lap', 10, COURSE_LIMITS.length),
      width: number('Feet between its walls', 5, COURSE_LIMITS.width),
      laps: integer('For an oval. 2 by default', 1, COURSE_LIMITS.laps),
      kind: choice(
        'A track or road has walls. A railway steers trains, and is the default if there is one',
        COURSE_KINDS,
      ),
    },
    run: (visit: Visit, { shape, ...figures }): Reply =>
      stepMessage(
        perform(visit, (game) => (shape === 'none' ? removeCourse(game) : addCourse(game, { shape, ...figures }))),
      ),
  }),
]);
