const BITS = {
  ManageGuild: 5n,
  ViewChannel: 10n,
  SendMessages: 11n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  MentionEveryone: 17n,
  UseApplicationCommands: 31n,
  SendMessagesInThreads: 38n,
  PinMessages: 51n,
} as const;

export type Permission = keyof typeof BITS;

export function bitsOf(...permissions: Permission[]): bigint {
  return permissions.reduce((bits: bigint, name: Permission): bigint => bits | (1n << BITS[name]), 0n);
}

/** What everyone in a new server may do, the bot included. A careless `@everyone` would really ping. */
export const EVERYONE: bigint = bitsOf(
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'MentionEveryone',
  'UseApplicationCommands',
  'SendMessagesInThreads',
  'PinMessages',
);

/** What is left after a channel's denials, with the further ones that they imply. */
export function permissionsLeft(denied: bigint, toSend: Permission): bigint {
  if (denied & bitsOf('ViewChannel')) return 0n;
  const implied = denied & bitsOf(toSend) ? bitsOf('EmbedLinks', 'AttachFiles', 'MentionEveryone') : 0n;
  return EVERYONE & ~denied & ~implied;
}
