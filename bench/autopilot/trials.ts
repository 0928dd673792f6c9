// Mirror matches and the soak. The tests run a few of each, and run.ts runs them at full size.

import { type DiceSource, seededDice } from '../../src/dice/source.ts';
import type { Game, Play } from '../../src/engine/game.ts';
import { type Combatant, type Orders, TACTICS, TURN_MODES } from '../../src/engine/state.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { SCENARIOS } from '../../src/scenarios/index.ts';
import { playFor } from '../../src/tactics/autopilot.ts';
import { type Player, playOut } from '../../src/tactics/simulation.ts';
import { impossibleIn } from '../../test/support/impossible.ts';
import { battle, staged } from './fields.ts';
import { oneOf, randomPlayer } from './random-player.ts';

function duel(ruleset: string, type: string): () => Game {
  return () => battle(ruleset, [type], [type]);
}

function race(): Game {
  const game = battle('chariot', ['Light chariot'], ['Light chariot']);
  const { state } = game;
  state.settings.layout = 'race';
  state.course = { kind: 'track', shape: 'oval', length: 320, width: 50, laps: 2 };
  for (const [lane, vehicle] of state.vehicles.entries())
    Object.assign(vehicle, { x: 20 * lane - 10, y: -15, facing: 0 });
  return game;
}

/** One for each ruleset. Chariots carry no weapons, so theirs is a race. */
export const MIRRORS: Readonly<Record<string, () => Game>> = {
  'a5e: Wind raider': duel('a5e', 'Wind raider'),
  'modern: Economy coupe': duel('modern', 'Economy coupe'),
  'chariot: Light chariot, two laps': race,
  'crewed: Tank': duel('crewed', 'Tank'),
  'swurpg: Light walker': duel('swurpg', 'Light walker'),
};

function against(side: string, dice: DiceSource): Player {
  const random = randomPlayer(dice);
  return (play: Play, combatant: Combatant, orders: Orders): void =>
    (combatant.side === side ? playFor : random)(play, combatant, orders);
}

/** How many of these matches autopilot wins. It changes sides each time, and a draw is not a win. */
export function mirrorWins(field: () => Game, matches: number): number {
  let wins = 0;
  for (let match = 0; match < matches; match++) {
    const game = field();
    const dice = seededDice(`mirror ${match}`);
    const side = match % 2 === 0 ? 'party' : 'enemy';
    Array.from(playOut(game, dice, against(side, dice)));
    wins += Number(game.state.outcome?.winner === side);
  }
  return wins;
}

/** The ready scenarios in turn, and after them a battle of types drawn from one catalogue. */
function fieldFor(fight: number, dice: DiceSource): Game {
  const ready = Object.values(SCENARIOS);
  const scenario = ready[fight % (ready.length + 1)];
  if (scenario) return staged(scenario, dice(5) - 1);
  const { id: ruleset, catalogue } = oneOf(dice, RULESETS) ?? { id: '', catalogue: [] };
  const draw = (): string[] => Array.from({ length: dice(2) }, () => oneOf(dice, catalogue)?.name ?? '');
  return battle(ruleset, draw(), draw());
}

/** Turn modes, optional rules and tactics are all drawn, and in one fight of four the enemy plays at random. */
function soakFight(fight: number): { game: Game; dice: DiceSource; player: Player } {
  const dice = seededDice(`soak ${fight}`);
  const game = fieldFor(fight, dice);
  const { settings, vehicles } = game.state;
  settings.turns = oneOf(dice, TURN_MODES) ?? settings.turns;
  settings.rules.push(...Object.keys(game.ruleset.optionalRules ?? {}).filter(() => dice(4) === 1));
  for (const vehicle of vehicles) if (dice(4) === 1) vehicle.autopilot = { tactic: oneOf(dice, TACTICS) ?? 'attack' };
  return { game, dice, player: dice(4) === 1 ? against('party', dice) : playFor };
}

/** What went wrong in one fight of the soak: an exception, a turn that came round twice, or an impossible state. */
export function faultsIn(fight: number): string[] {
  try {
    const { game, dice, player } = soakFight(fight);
    const { state } = game;
    const opened = new Set<string>();
    for (const _ of playOut(game, dice, player)) {
      const turn = `Round ${state.round}, slot ${state.turn?.slot} for ${state.turn?.members}`;
      const faults = [...impossibleIn(state), ...(opened.has(turn) ? [`${turn} is stuck.`] : [])];
      if (faults.length > 0) return faults.map((fault) => `Fight ${fight}: ${fault}`);
      opened.add(turn);
    }
    return [];
  } catch (thrown) {
    return [`Fight ${fight}: ${thrown instanceof Error ? thrown.stack : JSON.stringify(thrown)}`];
  }
}
