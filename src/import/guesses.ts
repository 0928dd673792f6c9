// What sort of vehicle a draft is, where it does not say. Every guess is noted.

import { type Block, SHAPES } from '../engine/block.ts';
import { fold } from '../engine/names.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { rankOf, SIZES, type Size, SPACE, sizeFor } from '../engine/sizes.ts';
import type { Draft } from './draft.ts';
import { shown } from './wording.ts';

type Terrain = Block['terrain'];
type ShapeWords = [Block['shape'], Terrain, RegExp];
type TerrainWords = [Terrain, RegExp];

/** The first that matches wins, so that an airship is not a ship. */
const SHAPE_WORDS: readonly ShapeWords[] = [
  ['balloon', 'air', /balloon/],
  ['airship', 'air', /airship|zeppelin|dirigible/],
  ['aircraft', 'air', /plane\b|aircraft|turboprop|\bjet\b|copter/],
  ['boat', 'water', /boat\b|canoe|\braft\b|dinghy|kayak/],
  ['ship', 'water', /ship\b|galley|galleon|sloop|frigate|barge/],
  ['chariot', 'land', /chariot/],
  ['wagon', 'land', /wagon|\bcart\b|carriage|coach|\bsled/],
  ['bike', 'land', /bike|cycle\b|moped|scooter|swoop/],
  ['tank', 'land', /\btank\b/],
  ['railcar', 'land', /railcar|train car|boxcar/],
  ['engine', 'land', /locomotive|\btrain\b/],
  ['car', 'land', /\bcar\b|coupe|sedan|truck|\bvan\b/],
  ['walker', 'land', /walker/],
  ['speeder', 'land', /speeder/],
  ['mount', 'land', /\bmount\b|\bbeast\b/],
];

const TERRAIN_WORDS: readonly TerrainWords[] = [
  ['air', /\b(?:air|fly|flying|space)\b|three-dimensional/],
  ['water', /\b(?:water|sea|swim)\b/],
  ['land', /\b(?:land|ground)\b/],
];

/** Fills in the terrain, and the shape that the map draws. */
export function settleTerrainAndShape(draft: Draft, ruleset: Ruleset): void {
  const { values } = draft;
  const clues = [...draft.clues, shown(values.features ?? '')].map((clue: string): string => clue.toLowerCase());
  const words = [shown(values.name ?? '').toLowerCase(), ...clues];
  const namedShape = SHAPE_WORDS.find(([shape]: ShapeWords): boolean => shape === fold(shown(values.shape)));
  const shapes = words.flatMap((text: string): ShapeWords[] =>
    SHAPE_WORDS.filter(([, , pattern]: ShapeWords): boolean => pattern.test(text)),
  );
  if (values.terrain === undefined) {
    const stated = clues.flatMap((clue: string): TerrainWords[] =>
      TERRAIN_WORDS.filter(([, pattern]: TerrainWords): boolean => pattern.test(clue)),
    )[0]?.[0];
    values.terrain = stated ?? (namedShape ?? shapes[0])?.[1] ?? 'land';
    if (!stated) draft.assumed.push(`terrain ${values.terrain}`);
  }
  if (values.shape !== undefined) return;
  const { terrain } = values;
  const alike = ruleset.catalogue.filter((block: Block): boolean => block.terrain === terrain);
  const usual =
    alike.find(({ kind }: Block): boolean => kind === values.kind) ??
    alike.find(({ size }: Block): boolean => size === values.size) ??
    alike[0];
  const own =
    usual?.kind === values.kind ? undefined : shapes.find(([, where]: ShapeWords): boolean => where === terrain)?.[0];
  values.shape =
    own ?? usual?.shape ?? SHAPE_WORDS.find(([, where]: ShapeWords): boolean => where === terrain)?.[0] ?? SHAPES[0];
  draft.assumed.push(`shape ${values.shape}`);
}

/** Its own kind if these rules have it, else that of their vehicles of its shape. */
export function kindFor({ values }: Draft, ruleset: Ruleset): string {
  const kinds = Object.keys(ruleset.kinds);
  const own = kinds.find((kind: string): boolean => kind === fold(shown(values.kind)));
  return own ?? ruleset.catalogue.find(({ shape }: Block): boolean => shape === values.shape)?.kind ?? kinds[0] ?? '';
}

function peopleIn({ values }: Draft): number {
  return [values.crew, values.passengers].reduce(
    (sum: number, count: unknown): number => sum + (typeof count === 'number' ? count : 0),
    0,
  );
}

function sizeOfBulk(bulk: number): Size {
  if (bulk >= 150) return 'Gargantuan';
  return bulk >= 60 ? 'Huge' : 'Large';
}

export function settleSize(draft: Draft): void {
  const { values } = draft;
  if (values.size !== undefined) return;
  const { length, width, hp } = values;
  const measured = typeof length === 'number' && typeof width === 'number';
  const bulk = Math.max(typeof hp === 'number' ? hp : 0, peopleIn(draft) * 10);
  values.size = measured ? sizeFor(Math.max(length, width)) : sizeOfBulk(bulk);
  draft.assumed.push(`size ${values.size}, from its ${measured ? 'dimensions' : 'HP and crew'}`);
}

/** Two people to a 5 ft square is a crush. */
export function queryCrowding(draft: Draft): void {
  const size = SIZES.find((one: string): boolean => one === draft.values.size);
  const people = peopleIn(draft);
  if (!size || rankOf(size) >= rankOf('Gargantuan') || people <= Math.max(4, 2 * (SPACE[size] / 5) ** 2)) return;
  const aboard = people === draft.values.crew ? `a crew of ${people}` : `${people} aboard`;
  draft.queries.push(`It is ${size}, yet has ${aboard}. If it should be bigger, edit its size.`);
}
