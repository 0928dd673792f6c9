// The only place where the bot fetches an address that came with a command.

import { IMPORT_LIMITS, TOO_BIG } from '../import/limits.ts';
import { Refusal, refuse } from '../refusal.ts';
import type { Upload } from './options.ts';

const CDN = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

export async function download({ url, size, api }: Upload, deadline: AbortSignal): Promise<string> {
  if (size > IMPORT_LIMITS.bytes) refuse(TOO_BIG);
  if (!URL.canParse(url) || ![...CDN, new URL(api).origin].includes(new URL(url).origin))
    refuse('That file is not on Discord’s own hosts, so it was not fetched. Attach it to the command.');
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    const response = await fetch(url, { redirect: 'manual', signal: deadline });
    if (response.status !== 200) {
      await response.body?.cancel();
      refuse(`Discord did not hand over that file (status ${response.status}). Attach it again.`);
    }
    for await (const chunk of response.body ?? []) {
      length += chunk.length;
      if (length > IMPORT_LIMITS.bytes) refuse(TOO_BIG);
      chunks.push(chunk);
    }
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown;
    const cause = deadline.aborted ? `within ${IMPORT_LIMITS.seconds} seconds` : 'from Discord';
    refuse(`That file could not be fetched ${cause}. Try again.`);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
