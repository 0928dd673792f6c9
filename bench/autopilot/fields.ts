// The encounters that autopilot is tried on.

import type { DiceSource } from '../../src/dice/source.ts';
import { join } from '../../src/engine/actions/board.ts';
import type { Game, Plan } from '../../src/engine/game.ts';
import { addVehicle } from '../../src/engine/gm/add.ts';
import { pickNamed } from '../../src/engine/names.ts';
import type { Scenario } from '../../src/engine/scenario/schema.ts';
import { stage, stateFor } from '../../src/engine/scenario/stage.ts';
import { PLAIN_CHARACTER } from '../../src/engine/sheet.ts';
import { newState, type State } from '../../src/engine/state.ts';
import { takeStep } from '../../src/engine/step.ts';
import { allowed } from '../../src/refusal.ts';
import { findRuleset } from '../../src/rulesets/index.ts';

/** Nothing is rolled before the start. */
const NO_DICE: DiceSource = () => {
  throw new Error('A die was rolled during set-up');
};

function gameOf(state: State): Game {
  return { state, ruleset: findRuleset(state.ruleset), spell: (text) => text };
}

function setUp(game: Game, plan: Plan | undefined): void {
  if (plan) takeStep(game, plan, { revision: 0, dice: NO_DICE });
}

/** A scenario with players who have no character of their own. They spread over the party's vehicles, while there is room. */
export function staged(scenario: Scenario, players: number): Game {
  const game = gameOf(stateFor(scenario));
  setUp(game, stage(game, scenario));
  const open = game.state.vehicles.filter(({ side }) => game.state.settings.playerSides.includes(side));
  for (let player = 1; player <= players; player++) {
    const recruit = { name: `Player ${player}`, character: structuredClone(PLAIN_CHARACTER), player };
    const vehicle = open[(player - 1) % open.length];
    setUp(game, vehicle && allowed(() => join(game, recruit, vehicle, undefined, false)));
  }
  return game;
}

/** Built-in types with their usual hands, lined up as `/add vehicle` would. */
export function battle(ruleset: string, party: readonly string[], enemy: readonly string[]): Game {
  const game = gameOf(newState(ruleset, 'Battle'));
  for (const [side, types] of Object.entries({ party, enemy })) {
    for (const type of types)
      setUp(game, addVehicle(game, { block: pickNamed(game.ruleset.catalogue, type, 'type'), side }));
  }
  return game;
}
