import type { Stamp } from '../../app/app.ts';
import type { Button } from '../reply.ts';

export function boardButton(stamp: Stamp): Button {
  return { label: 'Board', style: 'primary', command: 'panel', options: { panel: 'board' }, stamp };
}

export function undoButton(stamp: Stamp, revision: number): Button {
  return { label: 'Undo', command: 'undo', options: { revision }, stamp };
}

export function closeButton(stamp: Stamp): Button {
  return { label: 'Close encounter', style: 'success', command: 'encounter close', stamp };
}

export function goButton(stamp: Stamp, label: 'Start' | 'Resume'): Button {
  return { label, style: 'success', command: `encounter ${label.toLowerCase()}`, stamp };
}
