import type { Visit } from '../src/app/app.ts';
import { compare, listTypes, lookUpRule, lookUpVehicle, lookUpWeapon } from '../src/app/lookup.ts';
import { rulesets, ruleTopics, vehicleTypes, weaponTypes } from '../src/app/suggest/library.ts';
import { command, group } from '../src/discord/command.ts';
import { lookupMessage } from '../src/discord/messages/lookup.ts';
import { choice, required, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { TERRAINS } from '../src/engine/block.ts';

const vehicle = required(text('A vehicle', { suggest: vehicleTypes }));

export default group({ name: 'lookup', description: 'Look up vehicles, weapons and rules' }, [
  command({
    name: 'vehicle',
    description: 'Show a vehicle’s stat block',
    options: { name: vehicle },
    run: (visit: Visit, { name }): Reply => lookupMessage(lookUpVehicle(visit, name)),
  }),
  command({
    name: 'weapon',
    description: 'Show a mounted weapon',
    options: { name: required(text('A weapon', { suggest: weaponTypes })) },
    run: (visit: Visit, { name }): Reply => lookupMessage(lookUpWeapon(visit, name)),
  }),
  command({
    name: 'rule',
    description: 'Explain a rule',
    options: { topic: required(text('A rule', { suggest: ruleTopics })) },
    run: (visit: Visit, { topic }): Reply => lookupMessage(lookUpRule(visit, topic)),
  }),
  command({
    name: 'compare',
    description: 'Set two vehicles side by side',
    options: { first: vehicle, second: vehicle },
    run: (visit: Visit, { first, second }): Reply => lookupMessage([compare(visit, first, second)]),
  }),
  command({
    name: 'list',
    description: 'List the vehicles',
    options: {
      ruleset: text('Only this ruleset’s', { suggest: rulesets }),
      terrain: choice('Only those that travel here', TERRAINS),
    },
    run: (visit: Visit, options): Reply => lookupMessage(listTypes(visit, options)),
  }),
]);
