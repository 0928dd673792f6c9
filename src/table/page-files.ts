import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { HOME } from '../home.ts';

const TYPES = new Map([
  ['html', 'text/html; charset=utf-8'],
  ['js', 'text/javascript; charset=utf-8'],
  ['css', 'text/css; charset=utf-8'],
  ['svg', 'image/svg+xml'],
  ['woff2', 'font/woff2'],
]);

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font', 'connect'].map((kind: string): string => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // The browser itself then refuses to turn any string into HTML.
  "require-trusted-types-for 'script'",
].join('; ');

const HEADERS = {
  'content-security-policy': POLICY,
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-cache',
};

/** Serves the built page, which is one flat folder. */
export async function servePage(path: string, response: ServerResponse): Promise<void> {
  const [, name, extension = ''] = /^\/([\w-]+\.(\w+))$/.exec(path === '/' ? '/index.html' : path) ?? [];
  const type = TYPES.get(extension);
  const bytes = type && (await readFile(new URL(`dist/page/${name}`, HOME)).catch((): undefined => undefined));
  if (bytes) response.writeHead(200, { ...HEADERS, 'content-type': type }).end(bytes);
  else response.writeHead(404, HEADERS).end(path === '/' ? 'The page is not built. Run: npm run build' : 'Not found.');
}
