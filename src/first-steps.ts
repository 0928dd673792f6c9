import type { Guide } from './table/practice.ts';

/** What the practice table shows a newcomer. */
export const FIRST_STEPS: Guide[] = [
  {
    title: 'A first fight',
    steps: [
      { who: 'GM', text: 'opens an encounter.', line: '/encounter open scenario:sky-raid' },
      { who: 'Mira', text: 'presses Board, or types:', line: '/board vehicle:Kestrel' },
      { who: 'GM', text: 'starts it.', line: '/encounter start' },
      { text: 'Whoever is pinged presses Drive or Fire, then End turn.' },
    ],
  },
  {
    title: 'Play alone',
    steps: [
      { who: 'GM', text: 'opens a scenario.', line: '/encounter open scenario:sky-raid' },
      { who: 'GM', text: 'takes the helm.', line: '/board vehicle:Kestrel' },
      { who: 'GM', text: 'puts the other side on autopilot.', line: '/gm autopilot vehicle:enemy tactic:attack' },
      { who: 'GM', text: 'starts it.', line: '/encounter start' },
      { text: 'On your turn press Drive or Fire, then End turn. The enemy plays its own.' },
    ],
  },
];
