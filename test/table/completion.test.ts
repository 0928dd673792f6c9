import { expect, test } from 'vitest';
import { formsOf } from '../../src/table/command-line.ts';
import { complete } from '../../src/table/page/completion.ts';
import { COMMANDS } from './bare-bot.ts';

const vocabulary = { forms: COMMANDS.flatMap(formsOf), people: ['Mira', 'Bram'], roles: [], channels: [] };

/** The caret is at the bar, or else at the end. */
const at = (text) => complete(text.replace('|', ''), text.includes('|') ? text.indexOf('|') : text.length, vocabulary);
const marked = ({ line, caret }) => `${line.slice(0, caret)}|${line.slice(caret)}`;

test.each([
  ['/', ['/go |', '/fire target:|', '/gm import |', '/gm crew add |']],
  ['FI', ['/fire target:|']],
  ['/add', ['/gm crew add |']],
  ['/gm  i', ['/gm import |']],
  ['/fly', []],
  ['/gm crew add ', ['/gm crew add who:|', '/gm crew add role:|']],
  ['/gm crew add who:m', ['/gm crew add who:Mira |', '/gm crew add who:Bram |']],
  ['/fire target:Sea Raider d', ['/fire target:Sea Raider done:|']],
  ['/fire roll:with', ['/fire roll:advantage target:|']],
  ['/fire done:f| target:Gull', ['/fire done:false| target:Gull']],
  ['/fire s| target:Gull', ['/fire say:| target:Gull']],
  ['/fi|re target:Gull', []],
])('the box completes %s', (text, lines) => {
  expect(at(text).offers.map(marked)).toEqual(lines);
});

test.each([
  '/go',
  '/fire target:Ra',
  '/fire target:Gull ',
  '/fire target:Gull done:TRUE',
  '/fire Gull',
  '/fire target:Gull say:a d',
])('Enter sends %s as it stands', (text) => expect(at(text).unfinished).toBe(false));

test.each(['/g', '/fire', '/fire ', '/fire target:', '/fire target:Gull done:t', '/gm import file:'])(
  'Enter completes %s first',
  (text) => expect(at(text).unfinished).toBe(true),
);

test('the bot is asked about the option at the caret, and told the others', () => {
  const { ask } = at('/fire target:Ra| done:true');
  expect(ask.line).toBe('/fire done:true target:Ra');
  expect(marked(ask.offer({ name: 'Raider · 140 ft', value: 'Raider' }))).toBe('/fire target:Raider| done:true');
});
