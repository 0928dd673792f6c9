import { type Animal, type Block, HORSE, schema } from './block.ts';

/** Animals of the System Reference Document 5.1 that are big, strong and fast enough. */
export const DRAFT_ANIMALS: readonly Animal[] = [
  HORSE,
  { name: 'Warhorse', ac: 11, hp: 19, size: 'Large', str: 18, speed: 60 },
  { name: 'Camel', ac: 9, hp: 15, size: 'Large', str: 16, speed: 50 },
  { name: 'Dire wolf', ac: 14, hp: 37, size: 'Large', str: 17, speed: 50 },
  { name: 'Elk', ac: 10, hp: 13, size: 'Large', str: 16, speed: 50 },
  { name: 'Lion', ac: 12, hp: 26, size: 'Large', str: 17, speed: 50 },
];

// The author's table of types is lost, so every figure in this one is ours.
const house = ['size', 'ac', 'hp', 'threshold', 'speed', 'length', 'width', 'team', 'horses', 'places', 'price'];
const fourHorse = { house, size: 'Huge', horses: 4, speed: 40, ac: 16, threshold: 10, team: { length: 10, width: 20 } };

export const CATALOGUE: readonly Block[] = [
  { house, name: 'Light chariot', size: 'Large', speed: 50, ac: 16, hp: 50, threshold: 5, price: 250 },
  { ...fourHorse, name: 'Heavy chariot', places: 3, hp: 80, length: 10, width: 10, price: 500 },
  {
    ...fourHorse,
    name: 'Giant chariot',
    places: 1,
    riderSizes: ['Large', 'Huge'],
    hp: 120,
    length: 15,
    width: 15,
    price: 1000,
  },
].map((block) => schema.parse(block));
