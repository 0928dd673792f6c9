import { board, join } from '../engine/actions/board.ts';
import { orderFrom } from '../engine/order.ts';
import { characterOf, findVehicle } from '../engine/roster.ts';
import { attempt, Refusal, refuse } from '../refusal.ts';
import type { Visit } from './app.ts';
import { recruitFrom, sheetsOf } from './characters.ts';
import { enrolPerson } from './encounter.ts';
import { type PlayOptions, perform, withSpeech } from './steps.ts';
import type { StepView } from './views/step.ts';

export interface BoardView extends StepView {
  /** They joined with the plain sheet. */
  sheetless: boolean;
}

/** A first boarding brings the caller's character into the encounter. */
export function boardVehicle(visit: Visit, options: PlayOptions & { vehicle: string; station?: string }): BoardView {
  let sheetless = false;
  const view = perform(visit, (encounter, caller) => {
    const vehicle = findVehicle(encounter, options.vehicle);
    const own = characterOf(encounter.state, caller.person);
    if (own || options.as !== undefined) {
      const order = orderFrom(encounter, { ...caller, gm: caller.gm && options.as !== undefined }, { as: options.as });
      return withSpeech(
        board(encounter, { ...order, caller }, vehicle, options.station),
        caller,
        order.self?.name,
        options,
      );
    }
    const person = enrolPerson(visit.app, encounter, visit.userId, visit.displayName);
    const [character] = sheetsOf(visit);
    const recruit = recruitFrom(person, character);
    sheetless = !character;
    const plan = attempt(() => join(encounter, recruit, vehicle, options.station, caller.gm));
    // A refusal rolls the newcomer back out of the encounter, so their name is spelled while it is still known.
    if (plan instanceof Refusal) refuse(encounter.spell(plan.message));
    return withSpeech(plan, { ...caller, person: person.number }, recruit.name, options);
  });
  return { ...view, sheetless };
}
