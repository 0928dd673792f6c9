import type { Visit } from './app.ts';

/** What a server keeps may be changed by its maker, and by the server's managers. */
export function owns({ userId, manages }: Visit, { makerId }: { makerId: string | null }): boolean {
  return manages || makerId === userId;
}
