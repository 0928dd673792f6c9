// A probe for each option that has autocomplete, made from the declarations.

import { COMMANDS } from '../commands/index.ts';
import { type Command, flatten } from '../src/discord/command.ts';
import { type Around, type Probe, suggested } from './probe.ts';
import { DENTED } from './probes.ts';

/** What some options need before they have anything to offer. */
const SET_UPS: Readonly<Record<string, Around>> = {
  'repair part': { before: [DENTED] },
  'gm reveal target': { before: ['/gm set target:Foe field:secret value:yes'] },
  'encounter reopen name': { before: ['/encounter close'], after: ['/encounter reopen'] },
};

/** The other options that its choices depend on. */
function contextOf({ name, options }: Command, option: string): string[] {
  const given: Record<string, string | false> = {
    target: 'Foe',
    aboard: 'Foe',
    vehicle: name === 'board' && 'Foe',
    name: name.startsWith('garage') && 'Spare',
  };
  return Object.entries(given).flatMap(([other, value]) =>
    value && other in options && other !== option ? `${other}:${value}` : [],
  );
}

export const AUTOCOMPLETE_PROBES: readonly Probe[] = flatten(COMMANDS)
  .filter(({ hidden }) => !hidden)
  .flatMap((command) =>
    Object.entries(command.options).flatMap(([option, { suggest }]) => {
      const { name, access = 'anyone' } = command;
      const line = [access === 'anyone' ? 'driver' : 'gm', `/${name}`, ...contextOf(command, option), `${option}:`];
      return suggest ? suggested(line.join(' '), SET_UPS[`${name} ${option}`]) : [];
    }),
  );
