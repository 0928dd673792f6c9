import type { DiceSource } from '../dice/source.ts';
import { briefHands, driverOf } from './crew.ts';
import { isAble } from './effects.ts';
import { type EnteredDice, type Game, type Plan, type Play, tell } from './game.ts';
import { settleOutcome } from './outcome.ts';
import { settleTurns } from './turns.ts';

interface StepDice {
  revision: number;
  dice: DiceSource;
  entered?: EnteredDice;
}

/** Carries out a plan and all that follows from it, changing the game in place. */
export function takeStep(game: Game, plan: Plan, { revision, dice, entered = {} }: StepDice): Play {
  const { state, ruleset, spell } = game;
  const play: Play = {
    state,
    ruleset,
    spell,
    revision,
    dice,
    entered,
    log: [],
    touched: new Set(),
    rolled: false,
    moved: false,
  };
  plan.apply(play);
  settleCaptures(play);
  settleTurns(play);
  settleOutcome(play);
  return play;
}

/** A vehicle changes sides once a boarder holds its helm and none of its named crew can fight. Its hands yield. */
function settleCaptures(play: Play): void {
  for (const vehicle of play.state.vehicles) {
    const driver = driverOf(vehicle);
    if (!driver || driver.side === vehicle.side) continue;
    const defenders = vehicle.aboard.filter((creature) => !creature.hands && creature.side === vehicle.side);
    if (defenders.some(isAble)) continue;
    // The beaten crew keep their place in the order, in case they are revived.
    for (const defender of defenders) defender.actsWith = vehicle.id;
    vehicle.side = driver.side;
    vehicle.quarry = undefined;
    briefHands(vehicle);
    play.touched.add(vehicle);
    tell(play, `${driver.name} has captured ${vehicle.name}.`);
  }
}
