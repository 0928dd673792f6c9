import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/dice/source.ts';
import { gap } from '../../src/engine/roster.ts';
import { takeStep } from '../../src/engine/step.ts';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { chariot } from '../../src/rulesets/chariot/index.ts';
import { crewed } from '../../src/rulesets/crewed/index.ts';
import { modern } from '../../src/rulesets/modern/index.ts';
import { swurpg } from '../../src/rulesets/swurpg/index.ts';
import { playFor } from '../../src/tactics/autopilot.ts';
import { encounter } from '../support/encounter.ts';

const HIGH = (sides) => (sides === 20 ? 19 : 1);
const LOW = () => 1;
const sword = { name: 'Sword', kind: 'melee', damage: '1d6+20', range: 5 };
const bow = { name: 'Bow', kind: 'ranged', damage: '1d8', range: 150 };

/** Autopilot's part of the open slot, as the log tells it. */
function fly(game, name, tactic = 'attack', { target, dice = LOW } = {}) {
  const orders = { tactic, target: target && game.get(target).id };
  const plan = { apply: (play) => playFor(play, game.get(name), orders) };
  return takeStep(game, plan, { revision: 0, dice })
    .log.map((line) => line.gm ?? line.text)
    .join('\n');
}

/** So many rounds in which only this one does anything. */
function flyOn(game, name, rounds, ...how) {
  return Array.from({ length: rounds }, () => {
    const log = fly(game, name, ...how);
    const { round } = game.state;
    while (game.state.round === round || !game.up.includes(name)) {
      const skip = { apply: ({ state }) => state.turn.done.push('gm') };
      game.log = takeStep(game, skip, { revision: 0, dice: LOW }).log.map((line) => line.gm ?? line.text);
      if (game.log.some((line) => line.includes('collides'))) return `${log}\n${game.log.join('\n')}`;
    }
    return log;
  }).join('\n');
}

const apart = (game, a, b) => gap(game.state, game.get(a), game.get(b));

function duel(ruleset, type, at, foe = type, settings = {}) {
  return encounter(ruleset, settings)
    .add(type, { name: 'Ours', side: 'party' })
    .add(foe, { name: 'Theirs', side: 'enemy', at, facing: 'S' });
}

describe('attack', () => {
  test('closes to within normal range, and stays there without a collision', () => {
    const game = duel(a5e, 'Sailing ship', '0,600').start();
    expect(flyOn(game, 'Ours', 10)).not.toContain('collides');
    expect(apart(game, 'Ours', 'Theirs')).toBeGreaterThan(10);
    expect(apart(game, 'Ours', 'Theirs')).toBeLessThan(140);
  });

  test('fires every ballista, and leaves the turn open', () => {
    const game = duel(a5e, 'Sailing ship', '0,150').start();
    expect(fly(game, 'Ours').match(/fires Ballista/g)).toHaveLength(2);
    expect(game.up).toEqual(['Ours']);
    expect(fly(game, 'Ours')).toBe('');
  });

  test('with no spare hands, loads on one turn and fires on the next', () => {
    const game = duel(a5e, 'Wind raider', '0,120').set('Ours', 'hands', 3).start();
    const [first, second, third] = [1, 2, 3].map(() => flyOn(game, 'Ours', 1));
    expect(first.match(/fires/g)).toHaveLength(2);
    expect(`${first}${second}`.match(/loads/g).length).toBeGreaterThanOrEqual(2);
    expect(`${second}${third}`).toContain('fires');
  });

  test('goes for the target that it is given, though another is nearer', () => {
    const game = duel(a5e, 'Sailing ship', '0,100').add('Galley', { name: 'Far', side: 'enemy', at: '150,0' }).start();
    expect(fly(game, 'Ours', 'attack', { target: 'Far' }).match(/at Far/g)).toHaveLength(2);
  });

  test('shoots away weapons only where they cannot be patched up', () => {
    const aimed = (fieldRepairs) => fly(duel(a5e, 'Galley', '0,120', 'Galley', { fieldRepairs }).start(), 'Ours');
    expect(aimed(false)).toContain('at Theirs’s Ballista');
    expect(aimed(true)).toContain('at Theirs,');
  });

  test('never turns a ballista on a character while it can hurt their hull', () => {
    const game = duel(a5e, 'Wind raider', '0,120').creature('Vane', { aboard: 'Theirs', hp: 1 }).start();
    expect(fly(game, 'Ours').match(/at Theirs,/g)).toHaveLength(2);
  });

  test('finds its way round a long wall', () => {
    const game = duel(swurpg, 'Loth-wolf', '0,200', 'Landspeeder')
      .obstacle('Wall', { at: '0,60', facing: 'E', length: 200, width: 5 })
      .start();
    flyOn(game, 'Ours', 8);
    expect(apart(game, 'Ours', 'Theirs')).toBeLessThanOrEqual(5);
  });

  test('steers clear of a friend who lies in its drift', () => {
    const game = duel(a5e, 'Sailing ship', '0,900')
      .add('Galley', { name: 'Friend', side: 'party', at: '0,130' })
      .start();
    expect(flyOn(game, 'Ours', 6)).not.toContain('collides');
    expect(game.get('Ours').y).toBeGreaterThan(130);
  });

  test('rams when it has no weapon', () => {
    expect(fly(duel(modern, 'Economy coupe', '0,500').start(), 'Ours')).toContain('Ours crashes into Theirs');
  });

  test('grapples, boards, clears the helm and takes the prize when swords are all that it has', () => {
    const game = duel(a5e, 'Rowboat', '0,22')
      .creature('Vane', { aboard: 'Ours', weapons: [sword] })
      .start();
    expect(flyOn(game, 'Ours', 1, 'attack', { dice: HIGH })).toContain('Vane has captured Theirs');
  });

  test('a tank loads out of its foe’s burst, and then closes to fire one of its own', () => {
    const game = duel(crewed, 'Tank', '0,120').start();
    expect(flyOn(game, 'Ours', 1, 'attack', { dice: HIGH })).toContain('loads Medium Cannon');
    expect(apart(game, 'Ours', 'Theirs')).toBeGreaterThan(150);
    expect(fly(game, 'Ours', 'attack', { dice: HIGH })).toContain('fires Explosive shot');
  });

  test('a tank fires no burst that would catch a friend', () => {
    const game = duel(crewed, 'Tank', '0,120').add('Tank', { name: 'Friend', side: 'party', at: '10,120' }).start();
    game.part('Ours', 'Medium Cannon').loaded = true;
    fly(game, 'Ours', 'hold', { dice: HIGH });
    expect(game.get('Friend').hp).toBe(135);
    expect(game.part('Ours', 'Medium Cannon').loaded).toBe(false);
  });

  test('a train with something across its rails still runs', () => {
    const game = encounter(crewed)
      .add('Battle Train', { name: 'Ours', side: 'party', moving: true })
      .add('Tank', { name: 'Theirs', side: 'enemy', at: '100,3000' })
      .obstacle('Cart', { at: '0,30', hp: 5 })
      .start();
    fly(game, 'Ours');
    expect(game.where('Ours')).toBe('0,50 N');
  });

  test('a commander with nothing to fire helps the gunner', () => {
    expect(fly(duel(swurpg, 'Heavy walker', '0,150').start(), 'Ours')).toContain('Ours commander commands Ours gunner');
  });
});

describe('upkeep', () => {
  test('patches the malfunction that stops it, and then moves', () => {
    const game = duel(a5e, 'Sailing ship', '0,900').condition('Ours', 'movement').start();
    expect(fly(game, 'Ours', 'attack', { dice: HIGH })).toContain('movement is patched');
    expect(game.get('Ours').y).toBe(75);
  });

  test('a driver gets out to right a rolled car, and gets back in', () => {
    const game = duel(modern, 'Economy coupe', '0,5000').creature('Vane', { aboard: 'Ours', station: 'Driver' });
    game.set('Ours', 'hands', 0).condition('Ours', 'overturned').start();
    flyOn(game, 'Ours', 2, 'hold', { dice: HIGH });
    expect(game.conditions('Ours')).toEqual([]);
    expect(game.get('Vane').station).toBe('Driver');
  });

  test('a charioteer who was thrown out rights the chariot and takes the reins', () => {
    const game = duel(chariot, 'Light chariot', '0,900').creature('Vane', { aboard: 'Ours', station: 'Reins' });
    game.set('Ours', 'hands', 0).start().as('Vane').leave().condition('Ours', 'overturned');
    flyOn(game, 'Ours', 2, 'hold', { dice: HIGH });
    expect(game.conditions('Ours')).toEqual([]);
    expect(game.get('Vane').station).toBe('Reins');
  });

  test('puts out a fire', () => {
    const game = duel(a5e, 'Sailing ship', '0,900').start().condition('Ours', 'burning');
    expect(fly(game, 'Ours')).toContain('puts out the fire');
  });
});

describe('other tactics', () => {
  test('ram runs a ship into its foe, ballistas or no', () => {
    expect(fly(duel(a5e, 'Sailing ship', '0,80').start(), 'Ours', 'ram')).toContain('Ours collides with Theirs');
  });

  test('flee shoots first, and then opens the range', () => {
    const game = duel(swurpg, 'Airspeeder', '0,60').start();
    expect(fly(game, 'Ours', 'flee')).toMatch(/fires Blaster Cannon[\s\S]*Full Throttle/);
    expect(apart(game, 'Ours', 'Theirs')).toBeGreaterThan(300);
  });

  test('hold brings a ship to rest', () => {
    const game = duel(a5e, 'Sailing ship', '0,900').set('Ours', 'momentum', 'yes').start();
    flyOn(game, 'Ours', 2, 'hold');
    expect(game.conditions('Ours')).toEqual([]);
  });

  test('hold keeps an aeroplane flying', () => {
    const game = duel(modern, 'Single turboprop', '0,90000').place('Ours', '0,0,2000').start();
    flyOn(game, 'Ours', 5, 'hold');
    expect(game.get('Ours').z).toBe(2000);
  });

  test('pass does nothing', () => {
    expect(fly(duel(a5e, 'Sailing ship', '0,100').start(), 'Ours', 'pass')).toBe('');
  });
});

describe('a race', () => {
  const track = { kind: 'track', shape: 'line', length: 400, width: 40, laps: 1 };
  function racing(lay) {
    const game = encounter(chariot, { layout: 'race' }).add('Light chariot', {
      name: 'Ours',
      side: 'party',
      at: '0,10',
    });
    game.state.course = { ...track };
    return lay(game).start();
  }

  test('attack follows the course, flat out', () => {
    const game = racing((it) => it.add('Light chariot', { name: 'Theirs', side: 'enemy', at: '12,10' }));
    flyOn(game, 'Ours', 4);
    expect(game.state.outcome.winner).toBe('party');
  });

  test('it threads a gap beside a barrier that it is hard up against', () => {
    const game = racing((it) => it.obstacle('Barrier', { at: '-10,25', length: 5, width: 20 }));
    flyOn(game, 'Ours', 4);
    expect(game.get('Ours').y).toBeGreaterThan(60);
  });

  test('it rides down a foe who stands in the only gap', () => {
    const game = racing((it) =>
      it
        .obstacle('Left', { at: '-13,30', length: 5, width: 14 })
        .obstacle('Right', { at: '13,30', length: 5, width: 14 })
        .creature('Vane', { at: '0,30', side: 'enemy' }),
    );
    expect(fly(game, 'Ours')).toContain('Ours tramples Vane');
  });
});

describe('what it may not do', () => {
  test('a vehicle’s autopilot leaves the players’ helm and ballista alone', () => {
    const game = duel(a5e, 'Sailing ship', '0,400')
      .player('Mira', 'Ours', { station: 'Helm', weapons: [bow] })
      .player('Bram', 'Ours', { station: 'Ballista 1' })
      .start();
    expect(fly(game, 'Ours').match(/fires .*? at/g)).toEqual(['fires Ballista 2 at']);
    expect([game.where('Ours'), game.get('Mira').spent, game.get('Bram').spent]).toEqual(['0,0 N', {}, {}]);
  });

  test('a player’s orders work their own station and the hands’, and not a crewmate’s', () => {
    const game = duel(a5e, 'Sailing ship', '0,400')
      .player('Mira', 'Ours', { station: 'Helm' })
      .player('Bram', 'Ours', { station: 'Ballista 1' })
      .start();
    expect(fly(game, 'Bram').match(/.* fires .*? at/g)).toEqual([
      'Bram fires Ballista 1 at',
      'Ours fires Ballista 2 at',
    ]);
    expect(game.where('Ours')).toBe('0,0 N');
  });

  test('it does nothing out of turn', () => {
    expect(fly(duel(a5e, 'Sailing ship', '0,100').start(), 'Theirs')).toBe('');
  });

  test.each([
    [undefined, 'at Weak'],
    ['hp', 'at Theirs'],
  ])('with secret:%s, the foe that it finishes off is %s', (secret, aim) => {
    const game = encounter(a5e)
      .add('Sailing ship', { name: 'Ours', side: 'party' })
      .add('Galley', { name: 'Theirs', side: 'enemy', at: '0,100', secret })
      .add('Galley', { name: 'Weak', side: 'enemy', at: '100,0', secret, facing: 'E' })
      .place('Weak', '120,0')
      .damage('Theirs', 10)
      .damage('Weak', 200)
      .start();
    expect(fly(game, 'Ours').match(/at (Weak|Theirs)/g)).toEqual([aim, aim]);
  });

  test('a vehicle in reserve changes nothing that it does, even when named', () => {
    const logOf = (hidden) => {
      const game = duel(a5e, 'Sailing ship', '0,500');
      if (hidden) game.add('Warship', { name: 'Ambush', side: 'enemy', at: '0,70', secret: 'all' });
      return fly(game.start(), 'Ours', 'attack', { target: hidden ? 'Ambush' : undefined, dice: seededDice('same') });
    };
    expect(logOf(true)).toBe(logOf(false));
  });
});
