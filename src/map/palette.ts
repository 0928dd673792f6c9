export const INK = '#0d131c';
export const PANEL = '#151c28';
export const PAPER = '#f6f3ea';
export const MUTED = '#a3b0c2';
export const TROUGH = '#3b4657';
export const SHADOW = '#00000040';
export const WARNING = '#ffd23f';
export const DANGER = '#ff5c4d';
export const HEALTHY = '#7fe3b0';

/** After Okabe and Ito's colours for colour-blind readers, brightened for a dark ground. */
const SIDES = ['#5cc4ff', '#ff9a1f', '#f2f0e6', '#d66aa8', '#f3ea4f', '#12a883'];

export function sideColour(side: number | undefined): string {
  return (side === undefined ? undefined : SIDES[side % SIDES.length]) ?? MUTED;
}

export function mix(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [a, b] = [Number.parseInt(from.slice(at, at + 2), 16), Number.parseInt(to.slice(at, at + 2), 16)];
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}
