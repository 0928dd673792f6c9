/** Discord's error codes, each with its HTTP status and text. */
const ERRORS = {
  10002: [404, 'Unknown Application'],
  10003: [404, 'Unknown Channel'],
  10004: [404, 'Unknown Guild'],
  10008: [404, 'Unknown Message'],
  10015: [404, 'Unknown Webhook'],
  10062: [404, 'Unknown interaction'],
  20028: [429, 'The channel has hit the write rate limit'],
  20029: [429, 'The server has hit the write rate limit'],
  30003: [400, 'Maximum number of pins reached (250)'],
  30015: [400, 'Maximum number of attachments in a message reached (10)'],
  30034: [400, 'Max number of daily application command creates has been reached (200)'],
  30046: [429, 'Maximum number of edits to messages older than 1 hour reached'],
  40005: [413, 'Request entity too large'],
  40058: [400, 'Cannot send a message in a forum channel'],
  40060: [400, 'Interaction has already been acknowledged'],
  50001: [403, 'Missing Access'],
  50006: [400, 'Cannot send an empty message'],
  50013: [403, 'Missing Permissions'],
  50027: [401, 'Invalid Webhook Token'],
  50035: [400, 'Invalid Form Body'],
  50045: [400, 'File uploaded exceeds the maximum size'],
  50083: [400, 'Thread is archived'],
  50109: [400, 'The request body contains invalid JSON'],
  130000: [503, 'API resource is currently overloaded'],
  160005: [403, 'Thread is locked'],
  200000: [400, 'Message was blocked by automatic moderation'],
  200001: [400, 'Title was blocked by automatic moderation'],
  240000: [400, 'Message blocked by harmful links filter'],
  400001: [403, 'Access to file uploads has been limited for this guild'],
} as const;

export type ErrorCode = keyof typeof ERRORS;

/** A request that Discord turns down. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
    /** The bot could have known better: nothing that happened in the server explains this refusal. */
    readonly isMistake: boolean = false,
  ) {
    super(message);
  }
}

/** A refusal that can meet a faultless bot. */
export function apiError(code: ErrorCode): ApiError {
  const [status, text] = ERRORS[code];
  return new ApiError(status, code, text);
}

export function mistake(code: ErrorCode, detail?: string): ApiError {
  const [status, text] = ERRORS[code];
  return new ApiError(status, code, detail ? `${text}: ${detail}` : text, true);
}

/** Something that Discord's own app would not let a person do, or that the bot left unanswered. */
export class ClientError extends Error {}
