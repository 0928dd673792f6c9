import type { Operation, Selector } from './expression.ts';

/** A die, or one of the values in brackets. */
export interface Member {
  value: number;
  dropped: boolean;
  /** What happened to it on the way to its value, such as "1 rerolled to ". */
  history: string;
  exploded: boolean;
}

export function member(value: number): Member {
  return { value, dropped: false, history: '', exploded: false };
}

export function ranks({ by }: Selector): boolean {
  return by === 'h' || by === 'l';
}

/** Whether a selector that does not rank picks this value. */
export function matches(selector: Selector, value: number): boolean {
  if (selector.by === '>') return value > selector.value;
  return selector.by === '<' ? value < selector.value : value === selector.value;
}

function select(members: Member[], selectors: Selector[]): Member[] {
  const kept = members.filter((each: Member): boolean => !each.dropped);
  const picked = new Set(selectors.flatMap((selector: Selector): Member[] => pick(kept, selector)));
  return kept.filter((each: Member): boolean => picked.has(each));
}

function pick(kept: Member[], selector: Selector): Member[] {
  if (!ranks(selector)) return kept.filter((each: Member): boolean => matches(selector, each.value));
  const order = selector.by === 'h' ? -1 : 1;
  return kept.toSorted((a: Member, b: Member): number => order * (a.value - b.value)).slice(0, selector.value);
}

function change(die: Member, how: string, value: number): void {
  die.history += `${die.value} ${how} to `;
  die.value = value;
}

/** Keeps or drops. These two apply to values in brackets as well as to dice. */
export function sift(members: Member[], { name, selectors }: Operation): void {
  const picked = new Set(select(members, selectors));
  for (const each of members) if (picked.has(each) === (name === 'p')) each.dropped = true;
}

/** Applies an operation to rolled dice. `draw` rolls one more, and refuses once there have been too many. */
export function operate(dice: Member[], operation: Operation, draw: () => number): void {
  const { name, selectors } = operation;
  if (name === 'k' || name === 'p') sift(dice, operation);
  else if (name === 'mi' || name === 'ma') for (const { value } of selectors) bound(dice, name, value);
  else if (name === 'rr' || name === 'ro') reroll(dice, operation, draw);
  else explode(dice, operation, draw);
}

function bound(dice: Member[], name: 'mi' | 'ma', limit: number): void {
  for (const die of dice) {
    if (die.dropped) continue;
    if (name === 'mi' && die.value < limit) change(die, 'raised', limit);
    if (name === 'ma' && die.value > limit) change(die, 'lowered', limit);
  }
}

function reroll(dice: Member[], { name, selectors }: Operation, draw: () => number): void {
  let picked: Member[];
  do {
    picked = select(dice, selectors);
    for (const die of picked) change(die, 'rerolled', draw());
  } while (name === 'rr' && picked.length > 0);
}

function explode(dice: Member[], { name, selectors }: Operation, draw: () => number): void {
  const spent = new Set<Member>();
  let picked: Member[];
  do {
    picked = select(dice, selectors).filter((die: Member): boolean => !spent.has(die));
    for (const die of name === 'ra' ? picked.slice(0, 1) : picked) {
      spent.add(die);
      die.exploded = true;
      dice.push(member(draw()));
    }
  } while (name === 'e' && picked.length > 0);
}
