// What someone is told when the fault is the bot's, or its host's.

const NOT_DONE = 'That did nothing, and nothing is lost.';

export const BUSY = `The bot has too many commands waiting from you or this server. ${NOT_DONE} Try again in a moment.`;
export const STOPPING = `The bot is shutting down. ${NOT_DONE} Try again when it is back.`;
export const NOT_SHOWN = 'That was done, but the bot could not show it. /status shows how things stand.';
export const RULES_ASIDE =
  'A rule failed in the bot, so that was done without its automatic effects, and the figures shown may be incomplete. Tell the bot’s host.';

export function storageCodeOf(thrown: unknown): string | undefined {
  return thrown instanceof Error && 'code' in thrown ? /^SQLITE_.+/.exec(String(thrown.code))?.[0] : undefined;
}

/** For a command that was rolled back. */
export function apologyFor(thrown: unknown): string {
  const code = storageCodeOf(thrown) ?? '';
  if (/^SQLITE_(FULL|IOERR)/.test(code))
    return `The bot could not save: its disk is full or failing. ${NOT_DONE} Tell the bot’s host.`;
  if (/^SQLITE_(BUSY|LOCKED)/.test(code))
    return `Another program has locked the bot’s database. ${NOT_DONE} Try again, or tell the bot’s host.`;
  return `Something went wrong in the bot. ${NOT_DONE} If it happens again, the GM can /undo, /gm remove what is causing it, or /encounter close.`;
}
