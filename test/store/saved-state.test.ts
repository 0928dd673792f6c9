import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { newState } from '../../src/engine/state.ts';
import { differences } from '../../src/store/differences.ts';
import { UNDO_DEPTH } from '../../src/store/step-rows.ts';
import { openStore } from '../../src/store/store.ts';

const asSaved = (value) => JSON.parse(JSON.stringify(value));

test('a patch turns any saved value into any other', () => {
  const key = fc.constantFrom('a', 'b', '0', 'length', 'x/y', '~1', '');
  const { fields } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(0, 1.5, '', '0', false, null, undefined),
      tie('list'),
      tie('fields'),
    ),
    list: fc.array(tie('value'), { maxLength: 4 }),
    fields: fc.dictionary(key, tie('value'), { maxKeys: 4 }),
  }));
  const arrives = (old, now) => {
    const patch = asSaved(differences(asSaved(old), now));
    expect(jsonPatch.applyPatch(asSaved(old), patch).newDocument).toEqual(asSaved(now));
  };
  fc.assert(fc.property(fields, fields, arrives), { seed: 1, numRuns: 3000 });
});

function steps() {
  const store = openStore(':memory:');
  store.servers.save('1');
  const row = { serverId: '1', channelId: '2', name: 'Test', seed: '', revision: 0, head: 0, entered: {}, missing: {} };
  const { id } = store.encounters.insert(row);
  let snapshot = null;
  let revision = 0;
  return {
    save(state) {
      const step = { encounterId: id, parent: revision, revision: revision + 1, person: 1, round: 1, log: [] };
      snapshot = store.steps.insert({ ...step, rolled: false, openedSlot: false }, state, snapshot);
      return store.steps.get(id, ++revision);
    },
    read: (wanted) => store.steps.restore(store.steps.get(id, wanted))?.state,
  };
}

test('a small change is a patch, and one as large as a snapshot is a snapshot', () => {
  const { save, read } = steps();
  const state = newState('a5e', 'Test');
  const states = [
    state,
    { ...state, round: 2 },
    { ...state, name: 'x'.repeat(500) },
    { ...state, name: 'x'.repeat(500), clock: 3 },
  ];
  expect(states.map((one) => save(one).base)).toEqual([null, 1, null, 3]);
  expect([1, 2, 3, 4].map(read)).toEqual(asSaved(states));
});

test.each([Number.NaN, Number.POSITIVE_INFINITY])('%s is never saved, as a snapshot or as a patch', (clock) => {
  const { save } = steps();
  const state = newState('a5e', 'Test');
  expect(() => save({ ...state, clock })).toThrow(RangeError);
  save(state);
  expect(() => save({ ...state, clock })).toThrow(RangeError);
});

test('a snapshot beyond the reach of undo stays while a step within it needs it', () => {
  const { save, read } = steps();
  const state = newState('a5e', 'Test');
  const last = UNDO_DEPTH * 3;
  for (let clock = 1; clock <= last; clock++) save({ ...state, clock });
  expect([last, last - UNDO_DEPTH, last - UNDO_DEPTH - 1, 2].map((step) => read(step)?.clock)).toEqual([
    last,
    last - UNDO_DEPTH,
    undefined,
    undefined,
  ]);
});
