import { changeServer } from '../src/app/settings.ts';
import { rulesets } from '../src/app/suggest/library.ts';
import { command, group } from '../src/discord/command.ts';
import { md, mention } from '../src/discord/markup.ts';
import { role, text } from '../src/discord/options.ts';

export default group({ name: 'server', description: 'Settings for this whole server', access: 'manager' }, [
  command({
    name: 'settings',
    description: 'See or change who may open encounters, and the usual ruleset',
    options: {
      'gm-role': role('Only this role may open encounters. Pick @everyone to lift it'),
      ruleset: text('The ruleset when none is named', { suggest: rulesets }),
    },
    run(visit, options) {
      const { gmRole, ruleset } = changeServer(visit, options);
      const lines = [
        md`**Who may open encounters:** ${gmRole ? mention('@&', gmRole) : 'anyone'}`,
        md`**Usual ruleset:** ${ruleset}`,
      ];
      return { private: true, cards: [{ title: 'Server settings', lines }] };
    },
  }),
]);
