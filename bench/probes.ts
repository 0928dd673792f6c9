// One probe for each command, button and autocomplete. Each leaves its table as it found it.

import type { Answer, Seat } from '../src/table/seat.ts';
import type { Table } from './encounters.ts';
import { say, success } from './rig.ts';

/** The most that each sort of answer may take, in floors. `panel` is a read with no target of its own. */
export const TARGETS = { change: 2, turn: 4, read: 1, roll: 0.6, map: 15, panel: undefined } as const;

export interface Probe {
  name: string;
  sort: keyof typeof TARGETS;
  /** The rulesets that have it, if not all. */
  only?: string[];
  /** Returns the milliseconds that the timed act took. */
  run(table: Table): Promise<number>;
}

type Who = 'gm' | 'driver' | 'mate' | 'newcomer';

interface Around {
  /** Lines for the GM to type first. Each is undone afterwards, as is the timed step. */
  before?: string[];
  /** Lines that put things back, in place of undo. */
  after?: string[];
  expected?: RegExp;
  only?: string[];
}

let serial = 0;

/** A new name makes the next map one that has never been drawn. */
function freshMap(): string {
  return `/gm set target:Foe field:name value:Foe ${++serial}`;
}

function probe(
  name: string,
  sort: Probe['sort'],
  act: (table: Table) => Promise<Seat>,
  { before = [], after, only }: Around,
): Probe {
  const steps = sort === 'change' || sort === 'turn' || sort === 'map';
  return {
    name,
    sort,
    only,
    async run(table: Table): Promise<number> {
      const lines = [...before, ...(sort === 'map' ? [freshMap()] : [])];
      for (const line of lines) await say(table.gm, line.replace('$type', table.type));
      // It wakes a process that has been idle, as is done for the floor.
      await table.gm.type('/roll dice:1');
      const { latency } = await act(table);
      const undos = Array<string>(lines.length + Number(steps && !after)).fill('/undo');
      for (const line of [...(after ?? []), ...undos]) await table.gm.type(line);
      return latency;
    },
  };
}

export function typed(sort: Probe['sort'], who: Who, line: string, around: Around = {}): Probe {
  const act = async (table: Table): Promise<Seat> => {
    success(await table[who].type(line.replaceAll('$type', table.type)), line, around.expected);
    return table[who];
  };
  return probe(line, sort, act, around);
}

function pressed(sort: Probe['sort'], who: Who, labels: string[], around: Around = {}): Probe {
  const act = async (table: Table): Promise<Seat> => {
    let message = table.gm.channel.messages.findLast(({ buttons }) => buttons.includes('Drive'));
    if (!message) throw new Error('No message has the play buttons.');
    for (const label of labels) {
      const first: string =
        label === 'first' ? (message.buttons[0] ?? message.selects[0]?.options[0]?.label ?? '') : label;
      const answer = message.selects.length > 0 ? table[who].choose(message, first) : table[who].press(message, first);
      message = success(await answer, labels.join(' > '));
    }
    return table[who];
  };
  // The channel keeps only its latest messages, so a new one is made to carry the buttons.
  const before = [...(around.before ?? []), '/gm narrate text:Your move.'];
  return probe(`button ${labels.join(' > ')}`, sort, act, { ...around, before });
}

/** For a change that is not a step of the game, and so cannot be undone. */
function cycle(
  line: string,
  expected: RegExp,
  around: Around & { button?: string } = {},
  sort: Probe['sort'] = 'change',
): Probe {
  return {
    name: around.button ? `button ${around.button}` : line,
    sort,
    only: around.only,
    async run({ gm, type, ruleset }: Table): Promise<number> {
      const values: Record<string, string> = { $type: type, $ruleset: ruleset, $n: String(++serial) };
      const send = (text: string): Promise<Answer> => gm.type(text.replace(/\$\w+/g, (key) => values[key] ?? key));
      for (const text of around.before ?? []) await send(text);
      const answer = await send(line);
      success(around.button ? await gm.press(success(answer, line, /./), around.button) : answer, line, expected);
      const { latency } = gm;
      for (const text of around.after ?? []) await send(text);
      return latency;
    },
  };
}

export function suggested(who: Who, line: string): Probe {
  const act = async (table: Table): Promise<Seat> => {
    await table[who].suggest(line);
    return table[who];
  };
  return probe(`autocomplete ${line}`, 'read', act, {});
}

const DENTED = '/gm set target:Hero field:hp value:70';
const ONE_ON_FOOT = '/gm place target:Bram at:-30,-30';
const GUNS = ['a5e', 'swurpg'];
const NONE: string[] = [];
const BACK = ['/encounter close', '/encounter reopen name:Encounter'];
const GARAGED = '/garage add type:$type ($ruleset) name:Spare $n';

export const PROBES: readonly Probe[] = [
  typed('map', 'driver', '/drive away:Foe'),
  typed('map', 'driver', '/ram target:Foe'),
  typed('map', 'driver', '/drive', { after: NONE }),
  typed('map', 'driver', '/drive away:Foe preview:true', { after: NONE }),
  typed('map', 'driver', '/map', { after: NONE }),
  typed('map', 'mate', '/walk away:Foe', { before: [ONE_ON_FOOT] }),
  typed('map', 'mate', '/leave', { only: ['a5e', 'modern', 'chariot', 'swurpg'] }),
  typed('change', 'mate', '/fire target:Foe', { only: [...GUNS, 'modern', 'chariot'] }),
  typed('change', 'mate', '/fire target:Foe weapon:Cannon', {
    before: ['/gm set target:Hero part:Cannon field:loaded value:yes'],
    only: ['crewed'],
  }),
  typed('change', 'mate', '/reload', {
    before: ['/gm set target:Hero part:Ballista 1 field:loaded value:no'],
    only: ['a5e'],
  }),
  typed('change', 'mate', '/reload', { only: ['crewed'] }),
  typed('change', 'mate', '/cast target:Foe damage:2d6 bonus:5', { before: [ONE_ON_FOOT] }),
  typed('change', 'mate', '/repair', { before: [DENTED] }),
  typed('change', 'mate', '/hp change:+3'),
  typed('change', 'driver', '/stunt', { only: ['a5e', 'chariot', 'crewed', 'swurpg'] }),
  typed('change', 'mate', '/act action:stand', { before: ['/gm condition target:Bram name:prone'] }),
  typed('change', 'newcomer', '/board vehicle:Hero station:Passenger', { before: ['/gm remove target:Bram'] }),
  typed('change', 'mate', '/end-turn'),
  typed('turn', 'gm', '/gm next'),
  typed('turn', 'driver', '/end-turn', { before: ['/gm remove target:Bram'] }),
  {
    name: '/undo',
    sort: 'change',
    async run({ gm }: Table): Promise<number> {
      await say(gm, DENTED, '/undo');
      return gm.latency;
    },
  },
  typed('change', 'mate', '/orders tactic:hold when:timeout'),
  typed('change', 'mate', '/character set dex:14'),
  typed('change', 'mate', '/character weapon name:Bow bonus:5 damage:1d8+3 range:150/600'),
  typed('change', 'mate', '/character use name:Bram'),
  typed('change', 'gm', '/gm damage target:Foe amount:1d6+10'),
  typed('change', 'gm', '/gm heal target:Foe amount:5'),
  typed('change', 'gm', '/gm set target:Foe field:ac value:14'),
  typed('change', 'gm', '/gm condition target:Mira name:frightened'),
  typed('change', 'gm', '/gm narrate text:The wind rises.'),
  typed('change', 'gm', '/gm initiative target:Foe value:48'),
  typed('change', 'gm', '/gm check target:Foe kind:dex-save dc:12'),
  typed('change', 'gm', '/gm hazard target:Foe kind:interference'),
  typed('change', 'gm', '/gm reveal target:Foe', { before: ['/gm set target:Foe field:secret value:yes'] }),
  typed('change', 'gm', '/gm rest hours:8', { before: ['/encounter pause'] }),
  typed('change', 'gm', '/gm autopilot vehicle:Foe tactic:hold'),
  typed('change', 'gm', '/gm dice faces:clear', { after: NONE, expected: /nothing/ }),
  typed('change', 'gm', '/encounter pause'),
  typed('change', 'gm', '/encounter settings field-repairs:false'),
  typed('turn', 'gm', '/encounter resume', { before: ['/encounter pause'] }),
  typed('change', 'gm', '/server settings ruleset:a5e', { after: NONE }),
  typed('map', 'gm', '/gm place target:Hero at:5,-20'),
  typed('map', 'gm', '/gm remove target:Bram', { before: [ONE_ON_FOOT] }),
  typed('map', 'gm', '/add vehicle type:$type name:Late'),
  typed('map', 'gm', '/add creature name:Guard at:60,60'),
  typed('map', 'gm', '/add obstacle name:Rock at:60,60'),
  typed('map', 'gm', '/add course shape:line'),
  cycle('/encounter close', /Closed/, { after: ['/encounter reopen'] }),
  cycle('/encounter reopen', /open again/, { before: ['/encounter close'] }),
  cycle('/encounter open name:Other', /opens/, { before: ['/encounter close'], after: BACK }),
  cycle(
    '/encounter open scenario:sky-raid name:Other',
    /Kestrel/,
    { before: ['/encounter close'], after: BACK },
    'turn',
  ),
  cycle(
    '/encounter start',
    /Round 1/,
    { before: ['/encounter close', '/encounter open scenario:sky-raid name:Other'], after: BACK },
    'turn',
  ),
  cycle('/encounter save name:Kept', /is saved/),
  cycle('/encounter discard scenario:Kept', /is deleted/, { before: ['/encounter save name:Kept'] }),
  cycle('/character delete weapon:Dart', /Deleted/, { before: ['/character weapon name:Dart bonus:1 damage:1'] }),
  cycle(GARAGED, /Spare/),
  cycle('/garage show name:Spare $n', /Spare/, { before: [GARAGED] }, 'panel'),
  cycle('/garage travel name:Spare $n hours:1', /hour/, { before: [GARAGED] }),
  cycle('/garage settings name:Spare $n shared:true', /Spare/, { before: [GARAGED] }),
  cycle('/garage load name:Spare $n what:supply amount:5', /Supply/, { before: [GARAGED], only: ['a5e'] }),
  cycle('/garage modify name:Spare $n modification:turbo', /urbo/, { before: [GARAGED], only: ['modern'] }),
  cycle('/gm narrate text:Oops.', /Undone/, { button: 'Undo' }),
  cycle('/undo', /Redone/, { before: ['/gm narrate text:Oops.'], button: 'Redo', after: ['/undo'] }),
  cycle('/encounter pause', /place|Hero/, { button: 'Board', after: ['/undo'] }, 'panel'),
  typed('panel', 'gm', '/garage list', { expected: /./ }),
  typed('panel', 'mate', '/homebrew export name:$type'),
  typed('panel', 'mate', '/status'),
  typed('panel', 'mate', '/status name:Foe'),
  typed('panel', 'mate', '/recap'),
  typed('panel', 'mate', '/character show'),
  typed('panel', 'mate', '/help'),
  typed('panel', 'mate', '/privacy', { expected: /./ }),
  typed('panel', 'gm', '/encounter list'),
  typed('panel', 'gm', '/encounter export format:json'),
  typed('read', 'mate', '/lookup vehicle name:$type'),
  typed('read', 'mate', '/lookup weapon name:Ballista'),
  typed('read', 'mate', '/lookup rule topic:Turns'),
  typed('read', 'mate', '/lookup compare first:$type second:Galley'),
  typed('read', 'mate', '/lookup list'),
  typed('roll', 'mate', '/roll dice:4d6kh3+2'),
  pressed('map', 'driver', ['Drive'], { after: NONE }),
  pressed('map', 'driver', ['Drive', 'D']),
  pressed('panel', 'driver', ['Ram']),
  pressed('panel', 'mate', ['Fire']),
  pressed('change', 'mate', ['Fire', 'first']),
  pressed('panel', 'mate', ['Repair'], { before: [DENTED] }),
  pressed('panel', 'mate', ['More']),
  pressed('change', 'mate', ['End turn']),
];
