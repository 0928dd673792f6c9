import type { Visit } from '../src/app/app.ts';
import { recap } from '../src/app/recap.ts';
import { command } from '../src/discord/command.ts';
import { recapMessage } from '../src/discord/messages/recap.ts';
import type { Reply } from '../src/discord/reply.ts';

export default command({
  name: 'recap',
  description: 'See what has happened since your last turn, privately',
  run: (visit: Visit): Reply => recapMessage(recap(visit)),
});
