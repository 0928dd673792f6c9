import type { Visit } from '../src/app/app.ts';
import { forgetServer } from '../src/app/privacy.ts';
import { changeServer } from '../src/app/server.ts';
import { rulesets } from '../src/app/suggest/library.ts';
import { command, group } from '../src/discord/command.ts';
import { md, mention } from '../src/discord/markup.ts';
import { hidden, integer, role, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { privately } from '../src/discord/reply.ts';

export default group({ name: 'server', description: 'Settings for this whole server', access: 'manager' }, [
  command({
    name: 'settings',
    description: 'See or change who may open encounters, and the usual ruleset',
    options: {
      'gm-role': role('Only this role may open encounters. Pick @everyone to lift it'),
      ruleset: text('The ruleset when none is named', { suggest: rulesets }),
    },
    run(visit: Visit, options): Reply {
      const { gmRole, ruleset } = changeServer(visit, options);
      const lines = [
        md`**Who may open encounters:** ${gmRole ? mention('@&', gmRole) : 'anyone'}`,
        md`**Usual ruleset:** ${ruleset}`,
      ];
      return { private: true, cards: [{ title: 'Server settings', lines }] };
    },
  }),
  command({
    name: 'forget',
    description: 'Erase everything that the bot keeps for this server',
    options: { asked: hidden(integer('When the question was put', 0, Number.MAX_SAFE_INTEGER)) },
    run(visit: Visit, { asked }): Reply {
      if (asked !== undefined) {
        forgetServer(visit, asked);
        return { ...privately('Erased. The bot now keeps nothing for this server.'), replaces: true };
      }
      const lines = [
        'This erases every encounter on this server, open or closed, with all characters, homebrew, the garage and the settings. It cannot be undone.',
        'Messages that the bot has posted stay. To keep everything, dismiss this message.',
      ];
      const erase = { command: 'server forget', options: { asked: visit.app.now() } };
      return {
        private: true,
        cards: [{ title: 'Erase everything for this server?', lines }],
        rows: [[{ ...erase, label: 'Erase everything', style: 'danger' }]],
      };
    },
  }),
]);
