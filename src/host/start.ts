import type { Bot } from '../discord/bot.ts';
import { serve, type Venue } from './serve.ts';
import { requireToken, type Settings } from './settings.ts';

export function start(settings: Settings): Promise<void> {
  const token = requireToken(settings);
  return serve(
    settings,
    async (): Promise<Venue> => ({
      token,
      apiUrl: settings.apiUrl,
      greeting: ({ inviteLink }: Bot): string => `Ahead Full is running. Invite it to a server: ${inviteLink}`,
    }),
  );
}
