import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';
import { type Rendered, withoutFiles, withoutWords } from './render.ts';

const UPLOAD_REFUSED: readonly unknown[] = [Code.RequestEntityTooLarge, Code.FileUploadedExceedsMaximumSize, 400001];
const FILTERED: readonly unknown[] = [
  Code.MessageWasBlockedByAutomaticModeration,
  Code.TitleWasBlockedByAutomaticModeration,
  Code.MessageBlockedByHarmfulLinksFilter,
];

export function codeOf(error: unknown): number | string | undefined {
  return error instanceof DiscordAPIError ? error.code : undefined;
}

/** Sends a message. If Discord objects to its files or its words, it is sent once more without them. */
export async function deliver<T>(message: Rendered, send: (message: Rendered) => Promise<T>): Promise<T> {
  try {
    return await send(message);
  } catch (error) {
    if (UPLOAD_REFUSED.includes(codeOf(error))) return send(withoutFiles(message));
    if (FILTERED.includes(codeOf(error))) return send(withoutWords(message));
    throw error;
  }
}

/**
 * What is safe to log. A whole error from discord.js holds the interaction's token and the players' text,
 * and any other error's message may quote what they typed.
 */
export function describeError(error: unknown): object {
  if (error instanceof DiscordAPIError) return { code: error.code, status: error.status, message: error.message };
  if (!(error instanceof Error)) return { thrown: typeof error };
  const { name, message, stack, code, status }: Error & { code?: unknown; status?: unknown } = error;
  return { name, code, status, stack: stack?.replace(`: ${message}`, '') };
}
