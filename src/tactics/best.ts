/** The first of the cheapest, so that a tie goes to the simpler choice. */
export function best<T>(options: Iterable<T>, cost: (option: T) => number): T | undefined {
  let chosen: T | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const option of options) {
    const price = cost(option);
    if (price < least - 0.01) [chosen, least] = [option, price];
  }
  return chosen;
}
