// Someone who types anything that Discord's app would let through, and presses whatever comes back.

import seedrandom from 'seedrandom';
import { encodePress } from '../../src/discord/presses.ts';

export const HOSTILE_NAMES = [
  '@everyone',
  '```js',
  '**_~~||x',
  '[a](https://example.com)',
  '# Big\\',
  '__proto__',
  'constructor',
  '100% a|b=c',
  'a · b',
  '\u202Eright to left',
  'Z\u0351\u036B\u0343algo',
  '🚂'.repeat(32),
  '*'.repeat(64),
  '$& "a":null',
];

const ODD_TEXT = [
  ...HOSTILE_NAMES,
  '\u200B',
  '\uE0001;',
  '\uD83D',
  'a\nb',
  'nan',
  '-0',
  '1e999',
  '9'.repeat(40),
  'all',
  '@here',
];

/** Likely values for the options that offer none. Any option may get any of them. */
const LIKELY = [
  [/^(at|to)$/, ['0,0', '30,-60', '10,20,30', '1000000,-1000000']],
  [/^(dice|damage|amount|change)$/, ['3', '-2', '2d6[fire]', '1d6-6', '999d100', '4d6kh3+1']],
  [/^path$/, ['10', '25 R90 25', 'L45 5 U45 5', '1000000']],
  [/^faces$/, ['d20=1,20', 'd6=6x12', 'clear']],
  [/^value$/, ['0', '1', '12', '100000', 'yes', 'N']],
  [/^attack$/, ['Bow +4 1d8+2 80/320']],
  [/^text$/, ['Sea Hawk, Gargantuan water vehicle, AC 15, HP 300, speed 50 ft, crew 20', '{"name":"@everyone"}']],
];

/** Their largest values are slow, and have tests of their own. */
const KEPT_SMALL = ['runs', 'count', 'cars'];

export class Monkey {
  #random;
  /** The commands that it has reached through a button, a menu or a form. */
  #pressed = new Set();

  /** `mentions` are more texts to try, `member` and `role` fill those options, and `see` is shown all that happens. */
  constructor(seed, surroundings) {
    this.#random = seedrandom(seed);
    Object.assign(this, surroundings);
  }

  chance(odds) {
    return this.#random() < odds;
  }

  pick(items) {
    return items[Math.floor(this.#random() * items.length)];
  }

  shuffle(items) {
    return items
      .map((item) => [this.#random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  }

  #text(name, most) {
    const likely = LIKELY.find(([names]) => names.test(name))?.[1];
    if (likely && this.chance(0.8)) return this.pick(likely);
    const odd = this.pick([...ODD_TEXT, ...this.mentions, ...this.pick(LIKELY)[1]]);
    return (this.chance(0.1) ? odd.repeat(most) : odd).slice(0, most);
  }

  async #value(who, command, name, option, given) {
    const { type, least, most, choices } = option;
    if (choices) return this.pick(choices);
    if (type === 'boolean') return this.chance(0.5);
    if (type === 'user') return this.member;
    if (type === 'role') return this.role;
    if (type === 'attachment')
      return {
        name: `a.${this.pick(['json', 'yaml', 'csv', 'txt', 'png'])}`,
        data: Buffer.from(this.#text('text', 500)),
      };
    if (KEPT_SMALL.includes(name)) return least + this.pick([0, 1]);
    if (type !== 'string') return Math.min(most, Math.max(least, this.pick([least, most, 1, 2, 5, 10, 15, 30])));
    if (!option.suggest || command.hidden || option.hidden) return this.#text(name, most);
    const before = Object.entries(given).flatMap(([key, value]) =>
      typeof value === 'string' ? `${key}:${value}` : [],
    );
    const line = `/${command.name} ${before.join(' ')} ${name}:${this.chance(0.9) ? '' : this.#text(name, most)}`;
    const offered = await who.suggest(line);
    this.see(who, line, offered);
    return offered.length > 0 && this.chance(0.9)
      ? this.pick(offered)[this.pick(['name', 'value'])].slice(0, most)
      : this.#text(name, most);
  }

  /** It looks at every option, and so asks every autocomplete, but keeps only a few. */
  async run(who, command) {
    const thorough = this.chance(0.1);
    const given = {};
    const options = Object.entries(command.options).filter(([, option]) => command.hidden || !option.hidden);
    const favourite = this.pick(options.slice(0, 4))?.[0];
    for (const [name, option] of options) {
      const value = await this.#value(who, command, name, option, given);
      if (option.required || thorough || name === 'runs' || this.chance(name === favourite ? 0.7 : 0.1))
        given[name] = value;
    }
    const line = `/${command.name} ${JSON.stringify(given)}`;
    const answer = await (command.hidden
      ? who.use(who.messages.at(-1), { type: 2, custom_id: encodePress({ command: command.name, options: given }) })
      : who.type(`/${command.name}`, given));
    await this.#follow(who, line, answer, 4);
  }

  /** Opens one of a turn card's panels, and follows where it leads. */
  async playCard(who, card) {
    const label = this.pick(card.buttons.slice(0, 6));
    await this.#follow(who, `the turn card > ${label}`, await who.press(card, label), 3);
  }

  async #follow(who, line, answer, depth) {
    this.see(who, line, answer);
    if (depth === 0) return;
    if (answer.fill) {
      const entries = answer.fields
        .filter(({ component }) => this.chance(0.3) || (component.required !== false && !component.value))
        .map(({ component: { custom_id, max_length } }) => [custom_id, this.#text(custom_id, max_length ?? 4000)]);
      const submitted = await who.submit(answer, Object.fromEntries(entries));
      return this.#follow(who, `${line} > ${JSON.stringify(entries)}`, submitted, depth - 1);
    }
    const presses = answer.controls.flatMap((control) =>
      (control.options ?? [{ value: control.custom_id }]).flatMap(({ value }) => (value ? { control, value } : [])),
    );
    const kind = ({ value }) => value.replace(/\|[\d.]*(\||$)/, '|').replace(/(?<!panel)=[^|]*|(?<=^~).*/g, '');
    const fresh = presses.filter((press) => !this.#pressed.has(kind(press)));
    const press = this.pick(fresh) ?? (this.chance(answer.private ? 0.8 : 0.3) && this.pick(presses));
    if (!press) return;
    this.#pressed.add(kind(press));
    const presser = answer.private || this.chance(0.7) ? who : this.pick(this.people);
    const next = await presser.use(answer, press.control, [press.value]);
    await this.#follow(presser, `${line} > ${press.value}`, next, depth - 1);
  }
}
