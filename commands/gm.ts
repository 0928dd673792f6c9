import type { Visit } from '../src/app/app.ts';
import { enterDice } from '../src/app/entered-dice.ts';
import { handOver } from '../src/app/orders.ts';
import { perform } from '../src/app/steps.ts';
import { piloted, quarry } from '../src/app/suggest/autopilot.ts';
import * as suggest from '../src/app/suggest/gm.ts';
import { plainly, suggestion } from '../src/app/suggest/suggestion.ts';
import { command, group } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { choice, flag, integer, required, text } from '../src/discord/options.ts';
import { privately, type Reply } from '../src/discord/reply.ts';
import { skipSlot } from '../src/engine/actions/end-turn.ts';
import { type Game, type Plan, recite } from '../src/engine/game.ts';
import { parseFacing, parsePosition } from '../src/engine/geometry/compass.ts';
import { CHECK_KINDS, callCheck } from '../src/engine/gm/checks.ts';
import {
  dealDamage,
  findAnywhere,
  giveHealing,
  place,
  remove,
  reveal,
  setCondition,
  setInitiative,
} from '../src/engine/gm/overrides.ts';
import { rest } from '../src/engine/gm/phases.ts';
import { set } from '../src/engine/gm/set.ts';
import { LIMITS } from '../src/engine/limits.ts';
import { findAmong, findPart } from '../src/engine/roster.ts';
import { type Body, TACTICS } from '../src/engine/state.ts';
import { callHazard, HAZARDS } from '../src/rulesets/shared/hazards.ts';
import { setAutopilot } from '../src/tactics/standing-orders.ts';
import { AT, DC, DICE_LENGTH, FACING, optional } from './shared-options.ts';

const target = required(text('Who or what', { suggest: suggest.everything }));
const groupTarget = required(
  text('One, or the vehicles and those on foot of a side, or all', { suggest: suggest.groups }),
);
const part = text('A part, in place of the hull', { suggest: suggest.parts });
const amount = required(text('Such as 15, 3d6[fire] or 10[energy]+6[ion]', { most: DICE_LENGTH }));

function rule(visit: Visit, plan: (game: Game) => Plan): Reply {
  return stepMessage(perform(visit, plan));
}

function ruleOn(visit: Visit, name: string, plan: (game: Game, body: Body) => Plan): Reply {
  return rule(visit, (game) => plan(game, findAnywhere(game, name)));
}

export default group({ name: 'gm', description: 'GM: have the last word', access: 'gm' }, [
  command({
    name: 'damage',
    description: 'Deal damage',
    options: { target, amount, part, magical: flag('It is magical'), raw: flag('Skip every defence') },
    run: (visit: Visit, options): Reply =>
      ruleOn(visit, options.target, (_game, body) =>
        dealDamage({ body, part: findPart(body, options.part) }, options.amount, {
          magical: options.magical,
          raw: options.raw,
        }),
      ),
  }),
  command({
    name: 'heal',
    description: 'Restore HP',
    options: { target, amount, part },
    run: (visit: Visit, options): Reply =>
      ruleOn(visit, options.target, (_game, body) =>
        giveHealing({ body, part: findPart(body, options.part, true) }, options.amount),
      ),
  }),
  command({
    name: 'set',
    description: 'Set any value. Only you see the reply',
    options: {
      target,
      field: required(text('What to set', { suggest: suggest.fields })),
      value: required(text('Its new value', { most: 500 })),
      part,
    },
    run: (visit: Visit, options): Reply =>
      stepMessage(
        perform(visit, (game) => set(game, suggest.settingTarget(game, options), options.field, options.value), {
          secret: true,
        }),
      ),
  }),
  command({
    name: 'place',
    description: 'Move or turn something, or put someone aboard',
    options: {
      target,
      at: AT,
      facing: FACING,
      aboard: text('A vehicle', { suggest: suggest.allVehicles }),
      station: text('A station', { suggest: suggest.berths }),
    },
    run: (visit: Visit, options): Reply =>
      ruleOn(visit, options.target, (game, body) =>
        place(game, body, {
          at: optional(options.at, parsePosition),
          facing: optional(options.facing, parseFacing),
          aboard: optional(options.aboard, (name) =>
            findAmong(game, [...game.state.vehicles, ...game.state.reserve], name, 'vehicle'),
          ),
          station: options.station,
        }),
      ),
  }),
  command({
    name: 'condition',
    description: 'Set or clear a condition, a malfunction or cover',
    options: { target, name: required(text('Which', { suggest: suggest.conditions })), remove: flag('Clear it') },
    run: (visit: Visit, options): Reply =>
      ruleOn(visit, options.target, (game, body) => setCondition(game, body, options.name, options.remove ?? false)),
  }),
  command({
    name: 'reveal',
    description: 'Bring a vehicle out of reserve, or show its HP',
    options: { target: required(text('Which secret', { suggest: suggest.secrets })) },
    run: (visit: Visit, options): Reply => ruleOn(visit, options.target, reveal),
  }),
  command({
    name: 'remove',
    description: 'Take something out of the encounter',
    lifeline: true,
    options: { target },
    run: (visit: Visit, options): Reply => ruleOn(visit, options.target, remove),
  }),
  command({
    name: 'narrate',
    description: 'Put your own words into the story',
    options: { text: required(text('What happens', { most: LIMITS.speech })) },
    run: (visit: Visit, options): Reply => rule(visit, () => ({ apply: (play) => recite(play, options.text) })),
  }),
  command({
    name: 'initiative',
    description: 'Set an initiative. One set before the start is kept',
    options: { target, value: required(integer('The new initiative', -100, 100)) },
    run: (visit: Visit, options): Reply =>
      ruleOn(visit, options.target, (game, body) => setInitiative(game, body, options.value)),
  }),
  command({
    name: 'next',
    description: 'End this turn, whoever is still to act',
    run: (visit: Visit): Reply => rule(visit, skipSlot),
  }),
  command({
    name: 'autopilot',
    description: 'Let a vehicle, a creature or a whole side play its own turns',
    options: {
      vehicle: required(text('A vehicle, a creature, a side, or all', { suggest: piloted })),
      tactic: required(choice('What it does. off gives you the controls back', [...TACTICS, 'off'])),
      target: text('Who to go for, or get away from. By default it chooses', { suggest: quarry }),
    },
    run: (visit: Visit, options): Reply =>
      stepMessage(handOver(visit, (game) => setAutopilot(game, options.vehicle, options.tactic, options.target))),
  }),
  command({
    name: 'check',
    description: 'Call for a check or a save',
    options: {
      target: groupTarget,
      kind: required(text('Which roll', { suggest: () => plainly(CHECK_KINDS) })),
      dc: required(DC),
    },
    run: (visit: Visit, options): Reply =>
      rule(visit, (game) => callCheck(game, options.target, options.kind, options.dc)),
  }),
  command({
    name: 'hazard',
    description: 'Throw a chase hazard in someone’s way',
    options: {
      target: groupTarget,
      kind: text('Which. By default it is rolled', {
        suggest: () => Object.entries(HAZARDS).map(([name, { summary }]) => suggestion(name, summary)),
      }),
      dc: DC,
    },
    run: (visit: Visit, options): Reply => rule(visit, (game) => callHazard(game, options.target, options)),
  }),
  command({
    name: 'rest',
    description: 'Let hours pass, for repairs and rests',
    options: { hours: required(integer('How many', 1, LIMITS.hours)) },
    run: (visit: Visit, { hours }): Reply => rule(visit, (game) => rest(game, hours)),
  }),
  command({
    name: 'dice',
    description: 'Enter real dice, to be used for the next rolls',
    options: { faces: required(text('Such as d20=17,11 d6=4x12, or clear', { most: DICE_LENGTH })) },
    run(visit: Visit, { faces }): Reply {
      const waiting = Object.entries(enterDice(visit, faces)).filter(([, queue]) => queue.length > 0);
      return privately(
        `Waiting to be rolled: ${waiting.map(([sides, queue]) => `${queue.join(', ')} on the d${sides}`).join('; ') || 'nothing'}.`,
      );
    },
  }),
]);
