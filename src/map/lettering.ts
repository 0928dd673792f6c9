import { fileURLToPath } from 'node:url';
import { GlobalFonts } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Spot } from '../app/views/chart.ts';
import { type Pen, pen as ruler } from './pen.ts';

export const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'greek'];

/** What those subsets really hold. The ranges that the package declares are wider, and would let empty boxes through. */
const DRAWABLE = /^[ -~¡-¬®-ňŊ-ƿǍ-țʼΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґḀ-ẕẠ-ỹ–—‘’“”„•…€№™]+$/u;

for (const subset of SUBSETS) {
  const file = import.meta.resolve(`@fontsource/inter/files/inter-${subset}-600-normal.woff2`);
  GlobalFonts.registerFromPath(fileURLToPath(file), `inter-${subset}`);
}

const FAMILIES = SUBSETS.map((subset: string): string => `inter-${subset}`).join(', ');
const FIGURES = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

/** A name as the map can write it, or nothing if the font lacks one of its letters. */
export function drawable(name: string): string | undefined {
  const text = name.normalize('NFC').replace(/\s+/g, ' ').trim();
  return DRAWABLE.test(text) ? text : undefined;
}

export function figure(value: number): string {
  return FIGURES.format(Math.round(value) + 0);
}

/** The same few names and figures are measured several times for each map. */
const widths = new LRUCache<string, number, { text: string; size: number }>({
  max: 2000,
  memoMethod(_key, _stale, { context: { text, size } }): number {
    ruler.font = `${size}px ${FAMILIES}`;
    return ruler.measureText(text).width;
  },
});

export function measure(text: string, size: number): number {
  return widths.memo(`${size} ${text}`, { context: { text, size } });
}

/** Cuts a text to a width, keeping a closing number, which may be all that tells two names apart. */
export function shorten(text: string, size: number, width: number): string {
  const full = measure(text, size);
  if (full <= width) return text;
  const tail = `…${/ \d{1,3}$/.exec(text)?.[0] ?? ''}`;
  let keep = Math.ceil((text.length * width) / full);
  while (keep > 1 && measure(text.slice(0, keep) + tail, size) > width) keep--;
  return text.slice(0, keep).trimEnd() + tail;
}

/** Writes a line whose capitals are centred on `at.y`. */
export function write(
  pen: Pen,
  text: string,
  at: Spot,
  size: number,
  colour: string,
  align: 'left' | 'center' | 'right' = 'left',
): void {
  if (text === '') return;
  pen.font = `${size}px ${FAMILIES}`;
  pen.textAlign = align;
  pen.fillStyle = colour;
  pen.fillText(text, at.x, at.y + size * 0.36);
}
