// npx tsx bench/autopilot/run.ts mirror|duels|soak|scenarios [fights]

import { oddsView } from '../../src/app/views/odds.ts';
import { seededDice } from '../../src/dice/source.ts';
import type { Game } from '../../src/engine/game.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { SCENARIOS } from '../../src/scenarios/index.ts';
import { simulate } from '../../src/tactics/simulation.ts';
import { battle, staged } from './fields.ts';
import { faultsIn, MIRRORS, mirrorWins } from './trials.ts';

const PLAYERS = 3;

function printOdds(label: string, game: Game, fights: number): void {
  const tally = Array.from(simulate(game, seededDice(label), fights)).at(-1);
  if (!tally) return;
  const { sides, draws, length } = oddsView(game, tally, fights);
  const shares = [...sides, { name: 'nobody', chance: draws }].map(
    ({ name, chance }) => `${name} ${Math.round(chance * 100)}%`,
  );
  const rounds = length ? `${length.typical} rounds (${length.short} to ${length.long})` : 'none ended';
  console.log(`${label}: ${shares.join(', ')}; ${rounds}`);
}

const TRIALS: Readonly<Record<string, (fights?: number) => void>> = {
  mirror(fights = 1000): void {
    for (const [name, field] of Object.entries(MIRRORS))
      console.log(`${name}: won ${mirrorWins(field, fights)} of ${fights}`);
  },
  duels(fights = 200): void {
    for (const { id, catalogue } of RULESETS) {
      for (const { name } of catalogue.filter((type) =>
        battle(id, [type.name], []).state.vehicles[0]?.parts.some(({ weapon }) => weapon),
      ))
        console.log(`${id}: ${name}: won ${mirrorWins(() => battle(id, [name], [name]), fights)} of ${fights}`);
    }
  },
  soak(fights = 10_000): void {
    const faults = Array.from({ length: fights }, (_, fight) => faultsIn(fight)).flat();
    console.log([...faults, `${fights} fights, ${faults.length} faults`].join('\n'));
    process.exitCode = Number(faults.length > 0);
  },
  scenarios(fights = 1000): void {
    for (const [id, scenario] of Object.entries(SCENARIOS)) printOdds(id, staged(scenario, PLAYERS), fights);
  },
};

const [name = '', count] = process.argv.slice(2);
const trial = TRIALS[name];
if (!trial) throw new Error(`Name a trial: ${Object.keys(TRIALS).join(', ')}`);
trial(count === undefined ? undefined : Number(count));
