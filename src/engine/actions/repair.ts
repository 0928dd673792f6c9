import { refuse } from '../../refusal.ts';
import { spend } from '../allowance.ts';
import { abilityCheck, rollAgainst } from '../d20.ts';
import { heal } from '../damage.ts';
import {
  type Game,
  type Plan,
  type Play,
  requireDowntime,
  requireRunning,
  rollAloud,
  tell,
  withBonus,
} from '../game.ts';
import { pickNamed } from '../names.ts';
import { requireWithin, vehicleOf, volunteer, workerOn } from '../order.ts';
import { findPart, isBroken } from '../roster.ts';
import { rulesOf } from '../ruleset.ts';
import { bonusOf } from '../sheet.ts';
import type { Creature, Effect, Vehicle } from '../state.ts';
import type { Order, Test } from '../terms.ts';

export const REPAIR_METHODS = ['field', 'full', 'hire'] as const;

interface RepairOrder {
  part?: string;
  method?: (typeof REPAIR_METHODS)[number];
}

const FIELD_DC = 15;
const PATCH_ROUNDS = 3;

export function repair(game: Game, order: Order, { part, method }: RepairOrder): Plan {
  const vehicle = vehicleOf(order);
  const rules = rulesOf(game, vehicle);
  const chosen = method ?? (game.state.phase === 'running' ? 'field' : 'full');
  if (chosen === 'field') return fieldRepair(game, order, vehicle, part);
  requireDowntime(game, chosen === 'full' ? 'A full repair' : 'A hired repair');
  const worker = workerOn(order, vehicle);
  const named = findPart(vehicle, part, true);
  const plan = chosen === 'full' ? rules.overhaul?.(game, vehicle, worker, named) : rules.hire?.(game, vehicle, named);
  if (!plan)
    refuse(
      `These rules have no ${chosen === 'full' ? 'full' : 'hired'} repair for ${vehicle.name}. The GM can use /gm heal.`,
    );
  return {
    apply(play: Play): void {
      play.touched.add(vehicle);
      plan.apply(play);
    },
  };
}

/** Something that a field repair could mend. */
interface Job {
  name: string;
  /** What success does. */
  result: string;
  mend(play: Play, worker: Creature): void;
}

/** Those under a patch too. */
export function malfunctionsOf(game: Game, vehicle: Vehicle): Effect[] {
  const { conditions = {} } = rulesOf(game, vehicle);
  return vehicle.effects.filter(({ name }) => conditions[name] === 'malfunction');
}

/** Lasting breakdowns first, and the hull last. */
export function jobsOn(game: Game, vehicle: Vehicle): Job[] {
  const malfunctions = malfunctionsOf(game, vehicle).filter(({ suspended }) => !suspended);
  return [
    ...malfunctions.map((effect) => ({
      name: effect.name,
      result: `works for ${PATCH_ROUNDS} rounds`,
      mend(play: Play): void {
        // The round of the repair is the first of the three, unless the vehicle has already moved in it.
        effect.suspended = play.state.round + PATCH_ROUNDS - (vehicle.move.count > 0 ? 0 : 1);
        tell(play, `${vehicle.name}’s ${effect.name} is patched, and will hold through round ${effect.suspended}.`);
      },
    })),
    ...vehicle.parts
      .filter((part) => isBroken(part) && part.role !== 'animal')
      .map((part) => ({
        name: part.name,
        result: 'works at 1 HP',
        mend: (play: Play): void => heal(play, { body: vehicle, part }, 1),
      })),
    ...(vehicle.hp < Math.min(vehicle.startHp, vehicle.maxHp) ? [hullJob(vehicle)] : []),
  ];
}

export function hullJob(vehicle: Vehicle, most: number = vehicle.startHp): Job {
  return {
    name: 'hull',
    result: 'regains 1d8 + Int HP',
    mend(play: Play, worker: Creature): void {
      const total = rollAloud(play, 'Repair', withBonus('1d8', bonusOf(worker, 'int')));
      heal(play, { body: vehicle }, Math.max(1, total), Math.min(most, vehicle.maxHp));
    },
  };
}

export function repairCheck(game: Game, vehicle: Vehicle, worker: Creature): Test {
  return abilityCheck(worker, 'int', ...rulesOf(game, vehicle).tools(vehicle));
}

/** The check and, if it succeeds, the mending. */
export function attemptJob(play: Play, vehicle: Vehicle, worker: Creature, job: Job): void {
  play.touched.add(vehicle);
  tell(play, `${worker.name} works on ${vehicle.name}’s ${job.name}.`);
  if (rollAgainst(play, repairCheck(play, vehicle, worker), FIELD_DC).passed) job.mend(play, worker);
}

function fieldRepair(game: Game, order: Order, vehicle: Vehicle, part: string | undefined): Plan {
  requireRunning(game);
  const rules = rulesOf(game, vehicle);
  if (!game.state.settings.fieldRepairs) {
    refuse('Field repairs are off in this encounter. Once the GM pauses it, use /repair method:full.');
  }
  const worker = volunteer(game, order, (creature) => {
    requireWithin(game, creature, vehicle);
    rules.mayRepair?.(game, vehicle, creature);
  });
  if (vehicle.repairedIn === game.state.round) refuse(`${vehicle.name} has had its field repair this round.`);
  const jobs = jobsOn(game, vehicle);
  const first =
    jobs[0] ??
    refuse(
      vehicle.hp === vehicle.maxHp
        ? `${vehicle.name} needs no field repair.`
        : `${vehicle.name} came with that damage. A field repair only undoes harm from this encounter.`,
    );
  const job = part === undefined ? first : pickNamed(jobs, part, 'field repair');
  return {
    apply(play: Play): void {
      spend(worker, 'action');
      vehicle.repairedIn = play.state.round;
      attemptJob(play, vehicle, worker, job);
    },
  };
}
