import { serve } from './serve.ts';
import { requireToken, type Settings } from './settings.ts';

export function start(settings: Settings): Promise<void> {
  const token = requireToken(settings);
  return serve(settings, async () => ({
    token,
    apiUrl: settings.apiUrl,
    greeting: ({ inviteLink }) => `Ahead Full is running. Invite it to a server: ${inviteLink}`,
  }));
}
