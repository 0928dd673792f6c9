// A button's id holds its whole command, so it works after a restart and is checked afresh on each press.

import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { refuse } from '../refusal.ts';
import type { Press } from './reply.ts';

const ID_LENGTH = 100;

/** The rare press that is too long for an id, such as a confirmation that carries a speech. */
const longPresses = new LRUCache<string, string>({ max: 2000 });

export function encodePress({ command, options = {}, stamp }: Press): string {
  let id = `${command}|${stamp ? [stamp.encounter, stamp.turn, stamp.seen].join('.') : ''}`;
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined) id += `|${name}=${String(value).replaceAll('%', '%25').replaceAll('|', '%7C')}`;
  }
  if (id.length <= ID_LENGTH) return id;
  const key = `~${randomUUID()}`;
  longPresses.set(key, id);
  return key;
}

export function decodePress(customId: string): Press & { options: Record<string, string> } {
  const id = customId.startsWith('~')
    ? (longPresses.get(customId) ?? refuse('That button has expired. Run the command again.'))
    : customId;
  const [command = '', stamped = '', ...pairs] = id.split('|');
  const [encounter, turn, seen] = stamped.split('.').map((figure) => (figure === '' ? undefined : Number(figure)));
  const options = pairs.map((pair) => [
    pair.slice(0, pair.indexOf('=')),
    decodeURIComponent(pair.slice(pair.indexOf('=') + 1)),
  ]);
  return {
    command,
    options: Object.fromEntries(options),
    stamp: encounter === undefined ? undefined : { encounter, turn, seen },
  };
}
