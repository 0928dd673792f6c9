/** What the bot needs in a channel to post there unasked, as Discord’s settings name it. */
export const PERMISSIONS = [
  'View Channel',
  'Send Messages',
  'Send Messages in Threads',
  'Embed Links',
  'Attach Files',
  'Pin Messages',
] as const;

export type Permission = (typeof PERMISSIONS)[number];
