import type { Visit } from '../src/app/app.ts';
import { EXPORT_FORMATS, exportEncounter } from '../src/app/export/export.ts';
import { close, closedNames, listOpen, open, reopen, takeOver } from '../src/app/lifecycle.ts';
import { discardScenario, savedScenarios, saveScenario, scenarios } from '../src/app/scenarios.ts';
import { changeSettings } from '../src/app/settings.ts';
import { perform } from '../src/app/steps.ts';
import { optionalRules, sides } from '../src/app/suggest/gm.ts';
import { rulesets } from '../src/app/suggest/library.ts';
import { plainly } from '../src/app/suggest/suggestion.ts';
import { durations, PACES } from '../src/app/timers.ts';
import { type Command, command, group } from '../src/discord/command.ts';
import { md, mention } from '../src/discord/markup.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { closingMessage } from '../src/discord/messages/tracker.ts';
import { choice, flag, integer, required, text, user } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { privately } from '../src/discord/reply.ts';
import type { Game, Plan } from '../src/engine/game.ts';
import { readAttack } from '../src/engine/gm/attack-line.ts';
import { pause, resume, start } from '../src/engine/gm/phases.ts';
import { LIMITS } from '../src/engine/limits.ts';
import { LAYOUTS, TURN_MODES } from '../src/engine/state.ts';
import { optional } from './shared-options.ts';
import { simulate } from './simulate.ts';

const turns = choice('Who takes a turn: a vehicle with its crew, one character, or a whole side', TURN_MODES);
const pace = choice('live has no timers. post reminds after 12 hours, and skips after 24', PACES);

function phaseChange(name: string, description: string, plan: (game: Game) => Plan): Command {
  return command({ name, description, access: 'gm', run: (visit: Visit): Reply => stepMessage(perform(visit, plan)) });
}

export default group({ name: 'encounter', description: 'Open, run and close this channel’s encounter' }, [
  command({
    name: 'open',
    description: 'Open an encounter here, with you as its GM',
    options: {
      scenario: text('A ready scenario, or one saved here', { suggest: scenarios }),
      ruleset: text('The rules to play by', { suggest: rulesets }),
      name: text('What to call it'),
      layout: choice('How vehicles line up: head on, one behind the other, or abreast', LAYOUTS),
      pace,
      turns,
      seed: text('Makes the dice repeatable. It is secret and random unless given'),
    },
    run(visit: Visit, options): Reply {
      const view = open(visit, options);
      const next =
        view.vehicles.length === 0
          ? ['Next, /add vehicle for each side. Players press Board, and you press Start.']
          : ['Players, press Board. Then the GM presses Start.'];
      return stepMessage({ ...view, lines: [...view.lines, ...next] });
    },
  }),
  phaseChange('start', 'Roll initiative and begin', start),
  phaseChange('pause', 'Stop play, for a break or for downtime', pause),
  phaseChange('resume', 'Carry on from where you paused', resume),
  command({
    name: 'close',
    description: 'End the encounter and post a summary. It can be reopened',
    access: 'gm',
    lifeline: true,
    run: (visit: Visit): Reply => closingMessage(close(visit)),
  }),
  command({
    name: 'reopen',
    description: 'Bring back an encounter that was closed in this channel',
    options: { name: text('Which one. By default, the latest', { suggest: (visit) => plainly(closedNames(visit)) }) },
    run(visit: Visit, options): Reply {
      const { name, loans } = reopen(visit, options.name);
      return {
        content: md`**${name}** is open again, just as it was.`,
        cards: loans.length > 0 ? [{ lines: loans }] : [],
      };
    },
  }),
  command({
    name: 'list',
    description: 'List this server’s open encounters',
    run(visit: Visit): Reply {
      const lines = listOpen(visit).map(({ name, channelId }) => md`${mention('#', channelId)} ${name}`);
      return {
        private: true,
        cards: [
          { title: 'Open encounters', lines: lines.length > 0 ? lines : ['None. Start one with /encounter open.'] },
        ],
      };
    },
  }),
  command({
    name: 'take-over',
    description: 'Become this encounter’s GM',
    access: 'manager',
    run(visit: Visit): Reply {
      takeOver(visit);
      return { content: md`**${visit.displayName}** has taken over as GM of this encounter.` };
    },
  }),
  command({
    name: 'settings',
    description: 'See or change how this encounter plays',
    access: 'gm',
    options: {
      turns,
      'field-repairs': flag('Allow quick repairs on a turn, a house rule'),
      pace,
      'remind-after': text('Remind those not done after this long: 12h, 90 min, off', { suggest: durations }),
      'skip-after': text('Pass the turn after this long: 1 day, off', { suggest: durations }),
      'escape-at': integer('In a chase, the gap in feet at which the quarry is away. 0 for none', 0, LIMITS.feet),
      'player-sides': text('The sides that players may join, with commas', { suggest: sides }),
      gm: user('Make someone a GM as well'),
      'remove-gm': user('Stand a GM down'),
      rule: text('Switch an optional rule on or off', { suggest: optionalRules }),
    },
    run(visit: Visit, options): Reply {
      const { changed, settings } = changeSettings(visit, options);
      return {
        private: !changed,
        cards: [{ title: 'Settings', lines: settings.map(([label, value]) => md`**${label}:** ${value}`) }],
      };
    },
  }),
  command({
    name: 'export',
    description: 'Get the encounter as a file, privately',
    options: { format: choice('The story so far, or the data', EXPORT_FORMATS) },
    run: (visit: Visit, { format = 'markdown' }): Reply => ({ private: true, file: exportEncounter(visit, format) }),
  }),
  simulate,
  command({
    name: 'save',
    description: 'Keep this set-up, less its players, as a scenario for this server',
    access: 'gm',
    options: {
      name: required(text('What to call it')),
      scene: text('A line or two to read out as it opens', { most: LIMITS.speech }),
      goal: text('What the players are to do', { most: LIMITS.speech }),
      weapon: text('Lent to players who have none, such as Crossbow +4 1d8+2 80/320', { most: 200 }),
    },
    run(visit: Visit, options): Reply {
      const { name, replaced } = saveScenario(visit, { ...options, weapon: optional(options.weapon, readAttack) });
      const deed = replaced ? 'is saved over the old one' : 'is saved';
      return {
        private: true,
        cards: [{ lines: [md`**${name}** ${deed}. Play it with /encounter open scenario:${name}.`] }],
      };
    },
  }),
  command({
    name: 'discard',
    description: 'Delete a scenario that you saved',
    options: { scenario: required(text('Which one', { suggest: savedScenarios })) },
    run: (visit: Visit, { scenario }): Reply => privately(md`**${discardScenario(visit, scenario)}** is deleted.`),
  }),
]);
