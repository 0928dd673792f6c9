import { recap } from '../src/app/recap.ts';
import { command } from '../src/discord/command.ts';
import { recapMessage } from '../src/discord/messages/recap.ts';

export default command({
  name: 'recap',
  description: 'See what has happened since your last turn, privately',
  run: (visit) => recapMessage(recap(visit)),
});
