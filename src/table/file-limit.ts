import { ClientError } from './errors.ts';

export const FILE_LIMIT = 10 * 1024 * 1024;

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > FILE_LIMIT) throw new ClientError(`${name} is too large. A file can be 10 MiB at most.`);
}
