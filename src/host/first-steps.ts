import type { Guide } from '../table/protocol.ts';

/** What the practice table shows a newcomer. */
export const FIRST_STEPS: Guide[] = [
  {
    title: 'A first encounter',
    steps: [
      { who: 'GM', text: 'opens an encounter.', line: '/encounter open scenario:sky-raid' },
      { who: 'Mira', text: 'takes the helm. Tap here for her seat.', line: '/board vehicle:Kestrel' },
      { who: 'GM', text: 'starts it.', line: '/encounter start' },
      { text: 'Press Drive or Fire, then End turn. If a seat has a red dot, it is up: switch to it first.' },
    ],
  },
  {
    title: 'Play alone',
    steps: [
      { who: 'GM', text: 'opens an encounter.', line: '/encounter open scenario:sky-raid' },
      { who: 'GM', text: 'takes the helm.', line: '/board vehicle:Kestrel' },
      { who: 'GM', text: 'puts the other side on autopilot.', line: '/gm autopilot vehicle:enemy tactic:attack' },
      { who: 'GM', text: 'starts it.', line: '/encounter start' },
      { text: 'On your turn press Drive or Fire, then End turn. The enemy plays itself.' },
    ],
  },
];
