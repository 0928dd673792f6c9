// Downtime: repairs, and fitting and removing modifications.

import { requireHours } from '../../engine/allowance.ts';
import { abilityCheck, rollAgainst, rollTotal } from '../../engine/d20.ts';
import { flatDamage, heal, hurt } from '../../engine/damage.ts';
import { type Game, type Plan, type Play, tell } from '../../engine/game.ts';
import { LIMITS, within } from '../../engine/limits.ts';
import { namesOf, pickWord } from '../../engine/names.ts';
import { workerOn } from '../../engine/order.ts';
import { targetName } from '../../engine/roster.ts';
import type { Act, ActDetails } from '../../engine/ruleset.ts';
import type { Creature, Part } from '../../engine/state.ts';
import type { Order, Test } from '../../engine/terms.ts';
import { counted, figure, listOf } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { type Job, type Machine, MODIFICATION_NAMES, MODIFICATIONS, type Modification, mostFitted } from './block.ts';
import { machineOf } from './machine.ts';

export const TOOLS = 'mechanical tools';
export const REMOVAL_EASE = 5;
const REPAIR_OFFSET = 5;
const JOB_HOURS = 8;
const MOST_CARE = 10;
const HOURLY_RATE = 100;

function toolCheck(worker: Creature, care: number = 0): Test {
  const check = abilityCheck(worker, 'int', TOOLS);
  return { ...check, bonus: check.bonus + care };
}

export function overhaul(_game: Game, machine: Machine, worker: Creature, part?: Part): Plan {
  const target = { body: machine, part };
  const { hp, maxHp } = part ?? machine;
  if (hp === maxHp) {
    const damaged = namesOf(machine.parts.filter((one) => one.hp < one.maxHp));
    const offer = damaged.length > 0 ? ` Name a part: ${listOf(damaged, 'or')}.` : '';
    refuse(`${machine.name}’s ${part?.name ?? 'hull'} needs no repair.${offer}`);
  }
  requireHours(machine, 1, 'A repair');
  return {
    apply(play: Play): void {
      machine.hours--;
      tell(
        play,
        `${worker.name} spends an hour on ${targetName(target)}. It regains the check’s total, less ${REPAIR_OFFSET}.`,
      );
      const change = rollTotal(play, toolCheck(worker)).total - REPAIR_OFFSET;
      if (change >= 0) heal(play, target, change);
      else hurt(play, target, { ...flatDamage(-change), raw: true });
    },
  };
}

function modificationFor(machine: Machine, task: Job['task'], text: string | undefined): Modification {
  const { name, block, own } = machine;
  const chosen = pickWord(
    MODIFICATION_NAMES,
    text ?? refuse(`Give a target: ${listOf(MODIFICATION_NAMES, 'or')}.`),
    'modification',
  );
  const part = MODIFICATIONS[chosen].name;
  if (task === 'remove') return own.fitted[chosen] > 0 ? chosen : refuse(`${name} has no ${part} to remove.`);
  if (!block.accepts.includes(chosen)) refuse(`No ${part} is made for ${name}.`);
  if (own.fitted[chosen] >= mostFitted(block, chosen))
    refuse(`${name} has ${counted(own.fitted[chosen], part)}, and can take no more.`);
  return chosen;
}

/** Money stays with the table: the log only says what is owed. */
function buyIfNeeded(play: Play, { own }: Machine, modification: Modification): void {
  if (own.spares[modification] > 0) return;
  const { name, price } = MODIFICATIONS[modification];
  own.spares[modification]++;
  tell(play, `A new ${name} costs $${figure(price)}.`);
}

function conclude(play: Play, machine: Machine, modification: Modification, task: Job['task']): void {
  const change = task === 'install' ? 1 : -1;
  machine.own.fitted[modification] += change;
  machine.own.spares[modification] -= change;
  const where = task === 'install' ? 'is fitted to' : 'comes out of';
  tell(play, `The ${MODIFICATIONS[modification].name} ${where} ${machine.name}.`);
}

function makeCheck(play: Play, machine: Machine, worker: Creature, modification: Modification, job: Job): void {
  const { name, dc } = MODIFICATIONS[modification];
  const installs = job.task === 'install';
  const care = Math.min(MOST_CARE, job.hours - JOB_HOURS);
  delete machine.own.jobs[modification];
  if (care > 0) tell(play, `Extra care adds +${care}.`);
  const { passed, natural } = rollAgainst(play, toolCheck(worker, care), installs ? dc : dc - REMOVAL_EASE);
  if (natural === 1) {
    machine.own[installs ? 'spares' : 'fitted'][modification]--;
    tell(play, `A natural 1 fails whatever the total: the ${name} is ruined.`);
  } else if (passed) conclude(play, machine, modification, job.task);
  else tell(play, `The ${name} ${installs ? 'is not fitted, but is unharmed' : 'stays in'}. The hours start again.`);
}

/** One sitting. Unless `holdsBack`, the check comes at the end of the one that completes the basic hours. */
function sitting(order: Order, task: Job['task'], { target, amount }: ActDetails, holdsBack: boolean = false): Plan {
  const machine = machineOf(order);
  const worker = workerOn(order, machine);
  const modification = modificationFor(machine, task, target);
  const earlier = machine.own.jobs[modification];
  const done = earlier?.task === task ? earlier.hours : 0;
  const usual = holdsBack ? 1 : Math.min(Math.max(0, JOB_HOURS - done), machine.hours || JOB_HOURS);
  const hours = within(amount ?? usual, done >= JOB_HOURS && !holdsBack ? 0 : 1, LIMITS.hours, 'Hours');
  requireHours(machine, hours, 'That work');
  return {
    apply(play: Play): void {
      const job = { task, hours: done + hours };
      machine.hours -= hours;
      machine.own.jobs[modification] = job;
      play.touched.add(machine);
      if (task === 'install') buyIfNeeded(play, machine, modification);
      tell(play, `${worker.name} works on ${machine.name}: ${jobText(modification, job)}.`);
      if (job.hours >= JOB_HOURS && !holdsBack) makeCheck(play, machine, worker, modification, job);
    },
  };
}

export function jobText(modification: Modification, { task, hours }: Job): string {
  const time = hours < JOB_HOURS ? `${hours} of ${JOB_HOURS} hours` : `${hours} hours`;
  return `${time} ${task === 'install' ? 'installing' : 'removing'} the ${MODIFICATIONS[modification].name}`;
}

function tinker(_game: Game, order: Order, details: ActDetails): Plan {
  const { name, own } = machineOf(order);
  const begun = MODIFICATION_NAMES.filter((one) => own.jobs[one]);
  const first =
    begun[0] ??
    refuse(`${name} has no job under way. Begin one with /act action:install, and an amount under ${JOB_HOURS}.`);
  const text = details.target ?? (begun.length === 1 ? first : refuse(`Give a target: ${listOf(begun, 'or')}.`));
  const target = pickWord(begun, text, 'job under way');
  return sitting(order, own.jobs[target]?.task ?? 'install', { ...details, target }, true);
}

function hireInstall(_game: Game, order: Order, { target, amount }: ActDetails): Plan {
  const machine = machineOf(order);
  workerOn(order, machine);
  if (amount !== undefined && !order.caller.gm) refuse('Only the GM sets the hourly rate. Leave out amount.');
  const rate = within(amount ?? HOURLY_RATE, 0, 1_000_000, 'The hourly rate');
  const modification = modificationFor(machine, 'install', target);
  requireHours(machine, JOB_HOURS, 'A professional fitting');
  return {
    apply(play: Play): void {
      machine.hours -= JOB_HOURS;
      delete machine.own.jobs[modification];
      play.touched.add(machine);
      buyIfNeeded(play, machine, modification);
      tell(play, `A professional charges $${figure(rate * JOB_HOURS)} for ${JOB_HOURS} hours.`);
      conclude(play, machine, modification, 'install');
    },
  };
}

function workshopAct(summary: string, check: Act['check']): Act {
  return { summary, when: 'downtime', targets: () => [...MODIFICATION_NAMES], check };
}

export const WORKSHOP: Readonly<Record<string, Act>> = {
  install: workshopAct('Fit a modification: 8 hours and a check. Give the hours as amount', (_game, order, details) =>
    sitting(order, 'install', details),
  ),
  remove: workshopAct(
    'Take a modification out: 8 hours and a check. Give the hours as amount',
    (_game, order, details) => sitting(order, 'remove', details),
  ),
  tinker: workshopAct('Put more hours into a job, and leave its check for later', tinker),
  'hire-install': workshopAct('Pay a professional to fit a modification in 8 hours', hireInstall),
};
