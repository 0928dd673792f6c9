import type { Declaration } from '../src/discord/command.ts';
import act from './act.ts';
import add from './add.ts';
import board from './board.ts';
import { BUTTONS } from './buttons.ts';
import cast from './cast.ts';
import character from './character.ts';
import drive from './drive.ts';
import encounter from './encounter.ts';
import endTurn from './end-turn.ts';
import fire from './fire.ts';
import garage from './garage.ts';
import gm from './gm.ts';
import { helpFor } from './help.ts';
import homebrew, { HOMEBREW_BUTTONS } from './homebrew.ts';
import hp from './hp.ts';
import leave from './leave.ts';
import lookup from './lookup.ts';
import map from './map.ts';
import orders, { WAKE } from './orders.ts';
import privacy from './privacy.ts';
import ram from './ram.ts';
import recap from './recap.ts';
import reload from './reload.ts';
import repair from './repair.ts';
import roll from './roll.ts';
import server from './server.ts';
import status from './status.ts';
import stunt from './stunt.ts';
import undo from './undo.ts';
import walk from './walk.ts';

const DECLARED: readonly Declaration[] = [
  drive,
  ram,
  fire,
  cast,
  hp,
  reload,
  repair,
  board,
  leave,
  walk,
  stunt,
  act,
  endTurn,
  undo,
  status,
  map,
  recap,
  orders,
  character,
  lookup,
  roll,
  encounter,
  add,
  gm,
  homebrew,
  garage,
  server,
  privacy,
];

export const COMMANDS: readonly Declaration[] = [...DECLARED, helpFor(DECLARED), ...BUTTONS, ...HOMEBREW_BUTTONS, WAKE];
