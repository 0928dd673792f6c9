import { expect, test } from 'vitest';
import { takeHelm } from '../../../src/engine/actions/drive.ts';
import { gapBetween } from '../../../src/engine/geometry/footprint.ts';
import { parsePath, pathText } from '../../../src/engine/geometry/path.ts';
import { attempt, Refusal } from '../../../src/refusal.ts';
import { modern } from '../../../src/rulesets/modern/index.ts';
import { forecast, legalMoves } from '../../../src/tactics/moves.ts';
import { ram } from '../../../src/tactics/steer.ts';
import { encounter } from '../../support/encounter.ts';

const CASES = modern.catalogue
  .filter(({ kind }) => kind === 'vehicle')
  .flatMap((block) => [[], ['speed-categories']].map((rules) => [block.name, rules, block]));
const BEARINGS = [0, 20, 65, 90, 130, 170, 180, 200, 250, 300, 345];

function facingOff(block, rules, bearing, range) {
  const [own, other] = block.terrain === 'air' ? [1000, 1150] : [0, 0];
  const [x, y] = [Math.sin, Math.cos].map((axis) => Math.round(axis((bearing * Math.PI) / 180) * range));
  const game = encounter(modern, { rules }).add(block, { name: 'Us', at: `0 0 ${own}` });
  return game.add({ ...block, stall: 0 }, { name: 'Foe', at: `${x} ${y} ${other}` }).start();
}

test.each(CASES)('a %s with rules %j closes in and can ram, from any bearing', (_name, rules, block) => {
  for (const bearing of BEARINGS) {
    for (const range of [block.speed / 10, block.speed * 1.5]) {
      const game = facingOff(block, rules, bearing, range);
      const canRam = () =>
        !(attempt(() => ram(game, takeHelm(game, game.order()), { target: game.get('Foe') })) instanceof Refusal);
      while (!canRam() && game.state.round < 6) game.drive(undefined, { toward: 'Foe' }).nextTurnOf('Us');
      expect([bearing, range, canRam(), game.conditions('Us')]).toEqual([bearing, range, true, []]);
    }
  }
});

test.each(BEARINGS)('a coupe gets alongside a car at bearing %i within two moves', (bearing) => {
  const game = facingOff(modern.catalogue[0], [], bearing, 400);
  game.drive(undefined, { alongside: 'Foe' }).nextTurnOf('Us').drive(undefined, { alongside: 'Foe' });
  expect(gapBetween(game.get('Us'), game.get('Foe'))).toBeLessThanOrEqual(10);
});

test.each(CASES)(
  'a %s with rules %j has a short menu, and its moves survive being written down',
  (_name, rules, block) => {
    const game = facingOff(block, rules, 65, block.speed / 2).set('Us', 'turbo-booster', 'yes');
    const helm = takeHelm(game, game.order());
    const menu = legalMoves(game, helm);
    expect(menu.length).toBeGreaterThan(8);
    expect(menu.length).toBeLessThanOrEqual(14);
    for (const { order, plan, way } of [...menu, ...legalMoves(game, helm, game.get('Foe'))]) {
      for (const legs of [order.path, plan.legs]) {
        const { end } = forecast(game, helm, { move: order.move, path: parsePath(pathText(legs)) }).way;
        for (const axis of ['x', 'y', 'z']) expect(end[axis]).toBeCloseTo(way.end[axis], 1);
      }
    }
  },
);
