import type { IncomingMessage } from 'node:http';
import type { NewFile } from './cdn.ts';
import { mistake } from './errors.ts';
import { FILE_LIMIT } from './file-limit.ts';

const REQUEST_LIMIT = 25 * 1024 * 1024;

interface Payload {
  body: unknown;
  uploads: Map<string, NewFile>;
}

export function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve: (bytes: Buffer) => void, reject: (error: Error) => void): void => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer): void => {
      size += chunk.length;
      if (size <= REQUEST_LIMIT) chunks.push(chunk);
    });
    request.on('end', (): void => (size > REQUEST_LIMIT ? reject(mistake(40005)) : resolve(Buffer.concat(chunks))));
    request.on('error', reject);
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw mistake(50109);
  }
}

export async function parsePayload(bytes: Buffer, contentType: string = ''): Promise<Payload> {
  const payload: Payload = { body: undefined, uploads: new Map() };
  if (bytes.length === 0) return payload;
  if (contentType.startsWith('application/json')) return { ...payload, body: parseJson(bytes.toString()) };
  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData().catch((): never => {
    throw mistake(50035, 'the body must be JSON or a multipart form');
  });
  payload.body = {};
  for (const [field, part] of form) {
    const index = /^files\[(\d+)]$/.exec(field)?.[1];
    if (field === 'payload_json' && typeof part === 'string') payload.body = parseJson(part);
    else if (!index || typeof part === 'string') throw mistake(50035, `${field}: expected payload_json or files[n]`);
    else if (part.size > FILE_LIMIT) throw mistake(40005);
    else payload.uploads.set(index, { name: part.name, data: Buffer.from(await part.arrayBuffer()) });
  }
  return payload;
}
