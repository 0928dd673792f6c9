/** The part of a value that has one damage type. */
export interface Share {
  type: string | undefined;
  amount: number;
}

/** A value, and how it splits by type once any part of it has one. */
export interface Typed {
  value: number;
  shares: Share[] | undefined;
}

export function scaleShares(shares: Share[] | undefined, factor: number): Share[] | undefined {
  return shares?.map(({ type, amount }: Share): Share => ({ type, amount: amount * factor }));
}

/** The split of a sum. As in Avrae, a part with no type takes the leftmost type beside it. */
export function addShares(parts: Typed[]): Share[] | undefined {
  const leftmost = parts.find((part: Typed): boolean => part.shares !== undefined)?.shares?.[0];
  if (!leftmost) return undefined;
  const amounts = new Map<string | undefined, number>();
  for (const { value, shares } of parts) {
    for (const { type, amount } of shares ?? [{ type: leftmost.type, amount: value }]) {
      amounts.set(type, (amounts.get(type) ?? 0) + amount);
    }
  }
  return [...amounts].map(([type, amount]: [string | undefined, number]): Share => ({ type, amount }));
}

/** Whole amounts that come to `total`. The first type takes up what rounding leaves over. */
export function wholeShares(shares: Share[] | undefined, total: number): Share[] {
  if (!shares) return [{ type: undefined, amount: total }];
  const rest = shares.slice(1).map(({ type, amount }: Share): Share => ({ type, amount: whole(amount) }));
  const amount = rest.reduce((left: number, share: Share): number => left - share.amount, total);
  return [{ type: shares[0]?.type, amount }, ...rest];
}

/** Drops the fraction, as Avrae does, and never gives -0. */
export function whole(value: number): number {
  return Math.trunc(value) + 0;
}
