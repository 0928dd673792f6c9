export const SIZES = ['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan', 'Colossal'] as const;
export type Size = (typeof SIZES)[number];

/** The side of the square that something fills when it has no printed dimensions. */
export const SPACE: Record<Size, number> = {
  Tiny: 2.5,
  Small: 5,
  Medium: 5,
  Large: 10,
  Huge: 15,
  Gargantuan: 20,
  Colossal: 30,
};

export function rankOf(size: Size): number {
  return SIZES.indexOf(size);
}

export function sizeFor(longestSide: number): Size {
  return SIZES.find((size) => size !== 'Small' && longestSide <= SPACE[size] && size !== 'Colossal') ?? 'Gargantuan';
}

/** A body that fills its size's square goes on doing so. One with dimensions of its own keeps them. */
export function resize(body: { size: Size; length: number; width: number }, size: Size): void {
  const square = body.length === SPACE[body.size] && body.width === body.length;
  Object.assign(body, { size }, square && { length: SPACE[size], width: SPACE[size] });
}
