import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { frameOf, pixelOf } from '../../src/map/frame.ts';
import { drawable, SUBSETS } from '../../src/map/lettering.ts';
import { drawOdds } from '../../src/map/odds.ts';
import { sideColour } from '../../src/map/palette.ts';
import { WIDTH } from '../../src/map/pen.ts';
import { drawMap } from '../../src/map/picture.ts';
import { chart, line, SCENES, token } from './scenes.ts';

/** Decodes a picture, and reads its colour at a spot given in drawing units. */
async function colourAt({ data }, { x, y }) {
  const image = await loadImage(data);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const pixel = pen.getImageData((x * image.width) / WIDTH, (y * image.width) / WIDTH, 1, 1).data;
  return `#${Buffer.from(pixel.subarray(0, 3)).toString('hex')}`;
}

const tank = (side, x = 0) => token('Landship', 'tank', x, x, { side, width: 12 });
const hullOf = (scene, x = 0) => pixelOf(frameOf(scene), { x, y: x - 6 });

describe('the battle map', () => {
  test.each([0, 1_000_000, -1_000_000])('shows a vehicle where it stands, in its side’s colour, at %i', async (x) => {
    const scene = chart('land', [tank(1, x), token('Wall', 'obstacle', x + 20, 0, { length: 2_000_000, width: 5 })], {
      marks: [{ kind: 'drift', points: line(`${x + 12},${x} 1000000,-1000000`) }],
    });
    const picture = await drawMap(scene);
    expect(await colourAt(picture, hullOf(scene, x))).toBe(sideColour(1));
    expect(await colourAt(picture, pixelOf(frameOf(scene), { x: x + 20, y: x / 1.000002 }))).toBe('#959aa3');
  });

  test('maps drawn at the same moment do not bleed into each other', async () => {
    const scenes = [0, 1, 2, 3, 4, 5].map((side) => chart('land', [tank(side)]));
    const pictures = await Promise.all(scenes.map(drawMap));
    for (const [side, picture] of pictures.entries()) {
      expect(await colourAt(picture, hullOf(scenes[side]))).toBe(sideColour(side));
    }
  });

  test('an unchanged chart reuses its picture, and a changed one does not', async () => {
    const first = await drawMap(SCENES.ships);
    expect(await drawMap(structuredClone(SCENES.ships))).toBe(first);
    expect((await drawMap({ ...SCENES.ships, marks: [] })).name).not.toBe(first.name);
  });

  test.each([...Object.entries(SCENES), ['nothing', chart('sea', [])]])(
    'of %s fits Discord’s limits',
    async (_, scene) => {
      const { data, alt, name } = await drawMap(scene);
      expect((await loadImage(data)).width).toBe(600);
      expect(data.length).toBeLessThan(2 ** 20);
      expect(alt.length).toBeLessThanOrEqual(1024);
      expect(name).toMatch(/^[\w-]+\.png$/);
    },
  );
});

describe('alt text', () => {
  test('tells the scene, starting with whoever is up', async () => {
    const scene = chart('sky', [
      token('飛龍', 'airship', 100, 0, { side: 1, z: 150, facing: 270, health: 0.35, breakdowns: ['steering'] }),
      token('Kestrel', 'airship', 0, 0, { active: true }),
    ]);
    expect((await drawMap(scene)).alt).toBe(
      'Battle map in the sky, 152 ft across. Kestrel (up now): airship of side 1, at 0,0, facing north, 100% HP. ' +
        '飛龍: airship of side 2, at 100,0, 150 ft up, facing west, 35% HP, steering.',
    );
  });

  test('says which moves would hit something', async () => {
    expect((await drawMap(SCENES.helm)).alt).toContain('Would hit something: F.');
  });

  test('counts what it has no room for', async () => {
    const { alt } = await drawMap(SCENES.limits);
    expect(alt).toContain(`And ${(1200 - alt.match(/% HP/g).length).toLocaleString('en')} more.`);
  });
});

test('every letter that the map agrees to write is in the bundled font', () => {
  const held = new Set();
  for (const subset of SUBSETS) {
    const woff = readFileSync(new URL(import.meta.resolve(`@fontsource/inter/files/inter-${subset}-600-normal.woff`)));
    const cmap = inflateSync(woff.subarray(woff.readUInt32BE(woff.indexOf('cmap') + 4)));
    // The first subtable lists the ends of its ranges, then their starts.
    const table = cmap.subarray(cmap.readUInt32BE(8));
    const size = table.readUInt16BE(6);
    for (let at = 0; at < size; at += 2) {
      for (let code = table.readUInt16BE(16 + size + at); code <= table.readUInt16BE(14 + at); code++) held.add(code);
    }
  }
  const written = Array.from({ length: 0x3000 }, (_, code) => drawable(String.fromCodePoint(code)) ?? '').join('');
  expect(written.length).toBeGreaterThan(700);
  expect([...written].filter((letter) => !held.has(letter.codePointAt(0)))).toEqual([]);
});

test('the odds chart gives each side a bar as long as its chance', async () => {
  const picture = await drawOdds({
    sides: [
      { name: 'enemy', side: 1, chance: 0.002, margin: 0.001 },
      { name: 'party', side: 0, chance: 0.6, margin: 0.03 },
    ],
    lengths: [0, 10, 30, 5],
  });
  expect(await colourAt(picture, { x: WIDTH * 0.5, y: 122 })).toBe(sideColour(0));
  expect(await colourAt(picture, { x: WIDTH * 0.7, y: 122 })).not.toBe(sideColour(0));
  expect(picture.alt).toBe(
    'Chart of the odds. Fights most often ended in round 3. party wins 60% ± 3%. enemy wins <1% ± <1%.',
  );
});
