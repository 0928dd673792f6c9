import { lt, sql } from 'drizzle-orm';
import { type Database, openDatabase } from './database.ts';
import { type EncounterRows, encounterRows } from './encounter-rows.ts';
import { type GarageRows, garageRows } from './garage-rows.ts';
import { type HomebrewRows, homebrewRows } from './homebrew-rows.ts';
import { type ScenarioRows, scenarioRows } from './scenario-rows.ts';
import { receipts } from './schema.ts';
import { type ServerRows, serverRows } from './server-rows.ts';
import { type StepRows, stepRows } from './step-rows.ts';

/** An hour, in the units of a Discord id, whose high bits are its time. No interaction is delivered later than that. */
const RECEIPT_LIFE = 3_600_000n << 22n;
const SWEEP_EVERY = 1000;

export interface Store {
  db: Database;
  encounters: EncounterRows;
  steps: StepRows;
  servers: ServerRows;
  homebrew: HomebrewRows;
  garage: GarageRows;
  scenariosOn(serverId: string): ScenarioRows;
  /** All of the work is on the disk when this returns, or none of it is. */
  transaction<T>(work: () => T): T;
  /** For notes of what Discord has been shown. They outlive a crash, and losing one to a power cut only repeats a message. */
  lightly(work: () => void): void;
  /** Records an interaction. False if it has been recorded before. */
  receive(interactionId: string): boolean;
  close(): void;
}

export function openStore(path: string): Store {
  const db = openDatabase(path);
  const sqlite = db.$client;
  const inTransaction = sqlite.transaction((work: () => unknown): unknown => work()).immediate;
  const receive = db
    .insert(receipts)
    .values({ id: sql.placeholder('id') })
    .onConflictDoNothing()
    .prepare();
  let received = 0;
  return {
    db,
    encounters: encounterRows(db),
    steps: stepRows(db),
    servers: serverRows(db),
    homebrew: homebrewRows(db),
    garage: garageRows(db),
    scenariosOn: scenarioRows(db),
    transaction: <T>(work: () => T): T => inTransaction(work) as T,
    lightly(work: () => void): void {
      sqlite.pragma('synchronous = NORMAL');
      try {
        work();
      } finally {
        sqlite.pragma('synchronous = FULL');
      }
    },
    receive(interactionId: string): boolean {
      const id = BigInt(interactionId);
      if (received++ % SWEEP_EVERY === 0)
        db.delete(receipts)
          .where(lt(receipts.id, sql`${id - RECEIPT_LIFE}`))
          .run();
      return receive.run({ id }).changes > 0;
    },
    close: () => sqlite.close(),
  };
}
