import { join } from 'node:path';
import { Refusal } from '../refusal.ts';
import { openTable, type Table } from '../table/practice.ts';
import { FIRST_STEPS } from './first-steps.ts';
import { serve, type Venue } from './serve.ts';
import { howToSetToken, type Settings } from './settings.ts';

const USUAL_PORT = 4747;

function openOnSomePort({ tablePort, practiceFolder }: Settings): Promise<Table> {
  const open = (port: number): Promise<Table> =>
    openTable({ port, directory: practiceFolder, firstSteps: FIRST_STEPS });
  if (tablePort !== undefined) return open(tablePort);
  // A refusal that has nothing to do with the port comes again.
  return open(USUAL_PORT).catch(
    (thrown: unknown): Promise<Table> => (thrown instanceof Refusal ? open(0) : Promise.reject(thrown)),
  );
}

function greetingFor({ url }: Table, forWantOfToken: boolean): string {
  return forWantOfToken
    ? `DISCORD_TOKEN is not set, so this is the practice table. Open ${url}\nTo play in Discord, ${howToSetToken()}.`
    : `This is the practice table. Open ${url}`;
}

/** The bot behind the practice table. It has a database of its own, and none of the real bot's Discord settings. */
export function practise(settings: Settings, { forWantOfToken }: { forWantOfToken: boolean }): Promise<void> {
  const { practiceFolder, healthPort, logLevel = 'warn' } = settings;
  const databasePath = join(practiceFolder, 'ahead-full.sqlite');
  return serve({ databasePath, practiceFolder, healthPort, logLevel }, async (): Promise<Venue> => {
    const table = await openOnSomePort(settings);
    return { ...table, greeting: (): string => greetingFor(table, forWantOfToken) };
  });
}
