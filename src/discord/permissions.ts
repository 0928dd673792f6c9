import { PermissionFlagsBits } from 'discord.js';
import type { Permission } from '../app/permissions.ts';

interface Need {
  bit: bigint;
  /** What the bot cannot do without it. */
  toDo: string;
}

const POST = 'post the tracker, reminders or automatic turns';

export const NEEDS: Readonly<Record<Permission, Need>> = {
  'View Channel': { bit: PermissionFlagsBits.ViewChannel, toDo: POST },
  'Send Messages': { bit: PermissionFlagsBits.SendMessages, toDo: POST },
  'Send Messages in Threads': { bit: PermissionFlagsBits.SendMessagesInThreads, toDo: POST },
  'Embed Links': { bit: PermissionFlagsBits.EmbedLinks, toDo: 'show the tracker or automatic turns' },
  'Attach Files': { bit: PermissionFlagsBits.AttachFiles, toDo: 'put the map in the tracker or in automatic turns' },
  'Pin Messages': { bit: PermissionFlagsBits.PinMessages, toDo: 'pin the tracker' },
};
