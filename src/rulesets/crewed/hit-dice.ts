import { type Play, tell, withBonus } from '../../engine/game.ts';
import { modifier } from '../../engine/sheet.ts';
import { counted } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import type { Machine, MachineBlock } from './block.ts';

export function hitDiceText(count: number): string {
  return counted(count, 'Hit Die', 'Hit Dice');
}

/** Each die adds Con, as in a short rest. */
export function hitDiceNotation({ hitDie, con }: MachineBlock, count: number): string {
  return withBonus(`${count}d${hitDie}`, count * modifier(con));
}

export function requireHitDice({ name, own }: Machine, count: number, what: string): void {
  if (!Number.isInteger(count) || count < 1) refuse(`${what} takes a whole number of Hit Dice, one at least.`);
  if (count <= own.hitDice) return;
  const advice = own.hitDice > 0 ? 'Spend fewer.' : 'A long rest brings some back.';
  refuse(`${what} takes ${hitDiceText(count)}, and ${name} has ${own.hitDice || 'none'}. ${advice}`);
}

export function spendHitDice(play: Play, machine: Machine, count: number): void {
  machine.own.hitDice -= count;
  play.touched.add(machine);
  tell(play, `${machine.name} spends ${hitDiceText(count)}, and has ${machine.own.hitDice} left.`);
}
