const DISCORD_EPOCH = 1_420_070_400_000n;

let last = 0n;

/** A new snowflake. Like Discord's, it carries its time and sorts after every earlier one. */
export function newId(): string {
  const now = (BigInt(Date.now()) - DISCORD_EPOCH) << 22n;
  last = now > last ? now : last + 1n;
  return String(last);
}

export function timeOf(id: string): string {
  return new Date(Number((BigInt(id) >> 22n) + DISCORD_EPOCH)).toISOString();
}

/** The application and its bot user, which share an id on Discord too. */
export const BOT = {
  id: '100000000000000001',
  username: 'Ahead Full',
  discriminator: '0',
  avatar: null,
  bot: true,
} as const;
