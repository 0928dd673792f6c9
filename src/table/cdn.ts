import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { newId } from './ids.ts';

const PICTURES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.gif': 'image/gif',
};

export interface NewFile {
  name: string;
  data: Buffer | string;
}

export interface Attachment {
  id: string;
  name: string;
  data: Buffer;
  url: string;
  /** The alt text. */
  description?: string;
}

export function pictureType(name: string): string | undefined {
  return PICTURES[extname(name).toLowerCase()];
}

export function attachmentJson({ id, name, data, url, description }: Attachment): object {
  return { id, filename: name, size: data.length, url, proxy_url: url, description, content_type: pictureType(name) };
}

/** Uploaded files, served until their message lets go of them. */
export class Cdn {
  readonly #files = new Map<string, Attachment>();

  constructor(private readonly origin: string) {}

  add(channelId: string, { name, data }: NewFile, id: string = newId()): Attachment {
    const url = `${this.origin}/attachments/${channelId}/${id}/${encodeURIComponent(name)}`;
    const file = { id, name, url, data: typeof data === 'string' ? Buffer.from(data) : data };
    this.#files.set(id, file);
    return file;
  }

  remove(files: readonly Attachment[]): void {
    for (const file of files) this.#files.delete(file.id);
  }

  /** Anything but a picture is a download, so that no upload can run as a page of this origin. */
  serve(path: string, response: ServerResponse): void {
    const file = this.#files.get(path.split('/')[3] ?? '');
    if (!file) {
      response.writeHead(404).end();
      return;
    }
    const type = pictureType(file.name);
    response.writeHead(200, {
      'content-type': type ?? 'application/octet-stream',
      'content-length': file.data.length,
      'content-disposition': type ? 'inline' : 'attachment',
      'content-security-policy': 'sandbox',
      'cross-origin-resource-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
      'cache-control': 'private, max-age=86400',
    });
    response.end(file.data);
  }
}
