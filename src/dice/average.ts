import { ARITHMETIC, type Operation, type Pool, type Term } from './expression.ts';
import { type Member, member, sift } from './operations.ts';

/** Exact for sums of plain dice, close for kept and dropped ones, and blind to rerolls. */
export function estimate(term: Term): number {
  switch (term.kind) {
    case 'number':
      return term.value;
    case 'pool':
      return estimatePool(term);
    case 'brackets':
      return sumKept(term.terms.map(estimate), term.operations);
    case 'negative':
      return -estimate(term.term);
    case 'typed':
      return estimate(term.term);
    case 'arithmetic':
      return ARITHMETIC[term.operator](estimate(term.left), estimate(term.right));
  }
}

function estimatePool({ count, sides, operations }: Pool): number {
  const [floor, span] = sides === '%' ? [-5, 100] : [0.5, sides];
  if (operations.length === 0) return count * (floor + span / 2);
  // Sorted dice tend to fall evenly spaced across their range.
  const spread = Array.from({ length: count }, (_: unknown, at: number): number => (span * (at + 1)) / (count + 1));
  return sumKept(
    spread.map((value: number): number => floor + value),
    operations,
  );
}

function sumKept(values: number[], operations: Operation[]): number {
  const members = values.map(member);
  for (const operation of operations) if (operation.name === 'k' || operation.name === 'p') sift(members, operation);
  return members.reduce((sum: number, each: Member): number => sum + (each.dropped ? 0 : each.value), 0);
}
