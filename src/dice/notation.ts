import { refuse } from '../refusal.ts';
import { type Dice, LIMITS, type Pool, TOO_MANY_DICE } from './expression.ts';
import { EXAMPLES, Parser } from './parser.ts';

/** The short words count anywhere, as in Avrae. The long ones may be prose, so they must directly end the roll. */
const EDGE = /(?<![^\s\d])(?:adv|dis)(?![^\s+-])|(?<=\d\s*)(?:dis)?advantage\s*$/gi;
/** A comment is set off by a space or a #, and does not look like more of the roll. */
const COMMENT = /^(?:\s*#|\s+(?![\s*/%)[\]]|[(\s]*(?:\d+\b|\d*d[\d%]|d[hl]\d|x\s*\d+\b)))(.*)$/is;
const TYPOGRAPHY: Record<string, string> = { '−': '-', '–': '-', '×': '*', '÷': '/' };

const REMEMBERED = 500;
const parses = new Map<string, Dice>();

/** Reads Avrae's dice notation, or refuses. */
export function parseDice(text: string): Dice {
  let dice = parses.get(text);
  if (!dice) {
    dice = parse(text);
    // The rule books' few strings are back within a turn, so forgetting everything is cheaper than keeping an order.
    if (parses.size >= REMEMBERED) parses.clear();
    parses.set(text, dice);
  }
  return dice;
}

function parse(typed: string): Dice {
  if (typed.length > LIMITS.characters) refuse(`A roll can be at most ${LIMITS.characters} characters long.`);
  const text = typed
    .replace(EDGE, '')
    .replace(/[−–×÷](?=\s*(?:d?\d|\())/gi, (sign: string): string => TYPOGRAPHY[sign] ?? sign);
  if (!text.trim()) refuse(`There is nothing to roll. ${EXAMPLES}`);
  const parser = new Parser(text);
  const term = parser.expression();
  const comment = readComment(parser.rest());
  giveEdge(parser.pools, typed.match(EDGE) ?? []);
  if (parser.pools.reduce((sum: number, pool: Pool): number => sum + pool.count, 0) > LIMITS.dice)
    refuse(TOO_MANY_DICE);
  return comment ? { term, comment } : { term };
}

function readComment(rest: string): string | undefined {
  if (!rest.trim()) return undefined;
  return (COMMENT.exec(rest)?.[1] ?? refuse(`“${rest.trim()}” is not dice notation. ${hintFor(rest.trim())}`)).trim();
}

function hintFor(rest: string): string {
  if (rest.startsWith('!')) return 'To explode dice, use e and the face, as in 3d6e6.';
  if (rest.startsWith('[')) return 'Close the damage type with “]”, as in 2d6[fire].';
  if (rest.startsWith(')')) return 'That “)” has no “(” to match.';
  if (/^x\s*\d/i.test(rest)) return 'To multiply, use *, as in 2d6*10.';
  if (/^d[hl]?\d/i.test(rest)) return 'Use pl1 to drop the lowest die, or + to add more dice.';
  if (/^[\d(]/.test(rest)) return 'Put + between the parts of a roll, or # before a comment.';
  return 'Write a roll such as 1d20+5, with a space before any comment.';
}

/** Advantage and disadvantage apply to the first 1d20, and cancel each other. */
function giveEdge(pools: Pool[], words: string[]): void {
  const kinds = new Set(words.map((word: string): boolean => /^adv/i.test(word)));
  if (kinds.size !== 1) return;
  const d20 =
    pools.find((pool: Pool): boolean => pool.count === 1 && pool.sides === 20) ??
    refuse(`“${words[0]?.trim()}” needs a 1d20 to roll twice. For other dice, use kh or kl, as in 2d8kh1.`);
  d20.count = 2;
  d20.operations.unshift({ name: 'k', selectors: [{ by: kinds.has(true) ? 'h' : 'l', value: 1 }] });
}
