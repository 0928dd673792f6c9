import { join } from 'node:path';
import type { WebSocket } from 'ws';
import { refuse } from '../refusal.ts';
import { BOT } from './ids.ts';
import { LocalDiscord } from './local-discord.ts';
import { servePage } from './page-files.ts';
import type { Guide, Named, SeatName, TableView } from './protocol.ts';
import { SavedChannel } from './saved-channel.ts';
import type { Seat } from './seat.ts';
import { Visit } from './visit.ts';

interface TableOptions {
  /** Any free one if it is 0 or left out. */
  port?: number;
  /** The channel's history is kept in `channel/` below it. */
  directory: string;
  /** What a newcomer is shown. The first guide starts by itself while the channel is empty. */
  firstSteps?: Guide[];
}

export interface Table {
  /** The page. */
  url: string;
  apiUrl: string;
  token: string;
  close(): Promise<void>;
}

/** A saved encounter refers to these, so they never change. */
const IDS = {
  server: '200000000000000001',
  channel: '200000000000000002',
  role: '200000000000000003',
  GM: '300000000000000001',
  Mira: '300000000000000002',
  Bram: '300000000000000003',
  Kit: '300000000000000004',
} as const;

const HISTORY = 300;

function named({ id, name }: Named): Named {
  return { id, name };
}

/** Starts a local Discord with one channel, a GM and three players, and the page through which to be them. */
export async function openTable({ port, directory, firstSteps = [] }: TableOptions): Promise<Table> {
  const discord = await LocalDiscord.start({ port, history: HISTORY }).catch((error: NodeJS.ErrnoException): never => {
    if (error.code !== 'EADDRINUSE' && error.code !== 'EACCES') throw error;
    return refuse(`The practice table cannot use port ${port}. Close what is using it, or set TABLE_PORT to another.`);
  });
  const server = discord.addServer('Practice table', IDS.server);
  const channel = server.addChannel('practice-table', IDS.channel);
  const role = server.addRole('Game Masters', IDS.role);
  const player = (name: SeatName): Seat => server.addMember(name, { id: IDS[name] }).in(channel);
  const gm = server.addMember('GM', { id: IDS.GM, manageServer: true, roles: [role] }).in(channel);
  const seats = [gm, player('Mira'), player('Bram'), player('Kit')] as const;

  const view = (): TableView => ({
    seats: seats.map(named),
    roles: [role],
    channel: named(channel),
    bot: { id: BOT.id, name: BOT.username },
    commands: [...server.registry.commands, ...discord.commands],
    guides: firstSteps,
    botIsReady: discord.isReady,
  });
  discord.site = { serve: servePage, accept: (socket: WebSocket): Visit => new Visit(socket, seats, view) };

  try {
    const saved = new SavedChannel(channel, join(directory, 'channel'));
    const close = (): Promise<void> => {
      saved.close();
      return discord.close();
    };
    return { url: discord.world.settings.origin, apiUrl: discord.apiUrl, token: discord.token, close };
  } catch (error) {
    await discord.close();
    throw error;
  }
}
