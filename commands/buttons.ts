// The commands that only buttons run.

import type { Visit } from '../src/app/app.ts';
import { helmPanel } from '../src/app/helm.ts';
import { actionPanel, actorPanel, boardPanel, isOnFoot, PANELS } from '../src/app/panels.ts';
import { redo } from '../src/app/undo.ts';
import { type Command, command } from '../src/discord/command.ts';
import { helmMessage } from '../src/discord/messages/helm.ts';
import { panelMessage } from '../src/discord/messages/panels.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { choice, integer, required, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { PLAY } from './shared-options.ts';

const count = required(integer('A count', 0, Number.MAX_SAFE_INTEGER));

export const BUTTONS: readonly Command[] = [
  command({
    name: 'panel',
    description: 'Open a private panel of what you may do now',
    hidden: true,
    options: { panel: required(choice('Which panel', PANELS)), vehicle: PLAY.vehicle, as: PLAY.as },
    run(visit: Visit, { panel, ...address }): Reply {
      if (panel === 'board') return panelMessage(boardPanel(visit));
      const actors = actorPanel(visit, panel, address);
      if (actors) return panelMessage(actors);
      if (panel === 'drive' && !isOnFoot(visit, address)) return helmMessage(helmPanel(visit, address), address);
      return panelMessage(actionPanel(visit, panel === 'drive' ? 'walk' : panel, address));
    },
  }),
  command({
    name: 'redo',
    description: 'Bring back the step that was just undone',
    hidden: true,
    options: { step: count, revision: count },
    run: (visit: Visit, { step, revision }): Reply => stepMessage(redo(visit, step, revision)),
  }),
  command({
    name: 'page',
    description: 'Turn to another page of a long message',
    hidden: true,
    options: { book: required(text('The message')), page: count },
    run: (_visit: Visit, { book, page }): Reply => ({ private: true, replaces: true, page: { book, number: page } }),
  }),
];
