import { refuse } from '../refusal.ts';
import { NO_TOKEN, type Settings } from './settings.ts';

export async function start(settings: Settings): Promise<void> {
  const { token = refuse(NO_TOKEN), apiUrl } = settings;
  const { serve } = await import('./serve.ts');
  await serve(settings, async () => ({
    token,
    apiUrl,
    greeting: ({ inviteLink }) => `Ahead Full is running. Invite it to a server: ${inviteLink}`,
  }));
}
