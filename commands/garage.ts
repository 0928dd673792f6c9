import type { Visit } from '../src/app/app.ts';
import { travel, workOn } from '../src/app/garage/downtime.ts';
import { addToGarage, configureKept, listKept, removeKept, showKept } from '../src/app/garage/stock.ts';
import { damagedParts, garageRules, jobs, keptNames, modifications } from '../src/app/suggest/garage.ts';
import { vehicleTypes } from '../src/app/suggest/library.ts';
import { command, group } from '../src/discord/command.ts';
import {
  addedMessage,
  garageMessage,
  keptMessage,
  removalQuestion,
  removedMessage,
  workMessage,
} from '../src/discord/messages/garage.ts';
import { flag, hidden, integer, number, required, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { LIMITS } from '../src/engine/limits.ts';

const name = required(text('A vehicle in the garage', { suggest: keptNames }));
const shared = flag('Anyone on the server may work on it, and any GM may borrow it');

export default group({ name: 'garage', description: 'Keep vehicles from one encounter to the next' }, [
  command({
    name: 'add',
    description: 'Put a new vehicle in this server’s garage',
    options: {
      type: required(text('What kind', { suggest: vehicleTypes })),
      name: required(text('What to call it')),
      shared,
    },
    run: (visit: Visit, options): Reply => addedMessage(addToGarage(visit, options)),
  }),
  command({
    name: 'show',
    description: 'See a vehicle’s condition and history',
    options: { name },
    run: (visit: Visit, options): Reply => keptMessage(showKept(visit, options.name)),
  }),
  command({
    name: 'list',
    description: 'List the garage',
    run: (visit: Visit): Reply => garageMessage(listKept(visit)),
  }),
  command({
    name: 'repair',
    description: 'Mend a vehicle: by your character’s own work, by hire, or by a rest',
    options: {
      name,
      method: text('How. By default, a full repair by your character', { suggest: jobs('repair') }),
      part: text('What to work on. By default, the hull', { suggest: damagedParts }),
      amount: integer('For a short rest: the Hit Dice to spend', 1, 1000),
    },
    run: (visit: Visit, { name, method, part, amount }): Reply =>
      workMessage(workOn(visit, name, 'repair', method, { target: part, amount })),
  }),
  command({
    name: 'modify',
    description: 'Fit or remove a modification, in one sitting or several',
    options: {
      name,
      modification: required(text('Which one', { suggest: modifications })),
      action: text('By default, install it yourself', { suggest: jobs('modify') }),
      amount: integer('Hours to work or, when hiring, the hourly rate', 0, LIMITS.hours),
    },
    run: (visit: Visit, { name, modification, action, amount }): Reply =>
      workMessage(workOn(visit, name, 'modify', action, { target: modification, amount })),
  }),
  command({
    name: 'load',
    description: 'Set the supplies, cargo or passengers aboard, or fill the tank',
    options: {
      name,
      what: required(text('What to load', { suggest: jobs('load') })),
      amount: integer('How much is then aboard. 0 unloads it', 0, 100_000_000),
    },
    run: (visit: Visit, { name, what, amount }): Reply => workMessage(workOn(visit, name, 'load', what, { amount })),
  }),
  command({
    name: 'travel',
    description: 'Make a journey, by its distance or by its length in hours',
    options: {
      name,
      miles: number('How far', 0.1, 1_000_000),
      hours: integer('How long', 1, LIMITS.hours),
    },
    run: (visit: Visit, { name, miles, hours }): Reply => workMessage(travel(visit, name, { miles, amount: hours })),
  }),
  command({
    name: 'settings',
    description: 'Share a vehicle with the server, or switch an optional rule for its downtime',
    options: { name, shared, rule: text('An optional rule to switch on or off', { suggest: garageRules }) },
    run: (visit: Visit, options): Reply => keptMessage(configureKept(visit, options)),
  }),
  command({
    name: 'remove',
    description: 'Take a vehicle out of the garage for good. It asks first',
    options: { name, sure: hidden(integer('The vehicle that was asked about', 1, Number.MAX_SAFE_INTEGER)) },
    run(visit: Visit, { name, sure }): Reply {
      const view = removeKept(visit, name, sure);
      return sure === undefined ? removalQuestion(view) : removedMessage(view);
    },
  }),
]);
