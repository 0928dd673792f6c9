import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { download } from '../../src/discord/uploads.ts';

async function serve(answer) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { asked, origin: `http://127.0.0.1:${server.address().port}` };
}

const get = (url, api, { size = 10, signal = new AbortController().signal } = {}) =>
  download({ name: 'fleet.csv', url, size, api: `${api}/api` }, signal).catch(({ message }) => message);

test('a file at the API’s own origin is fetched, without its byte order mark', async () => {
  const { origin } = await serve((response) => response.end('\ufeffGull'));
  expect(await get(`${origin}/a`, origin)).toBe('Gull');
});

test('another origin is never asked, directly or by a redirect', async () => {
  const other = await serve((response) => response.end('Gull'));
  const { origin } = await serve((response) => response.writeHead(302, { location: other.origin }).end());
  expect(await get(`${other.origin}/a`, origin)).toContain('not on Discord’s own hosts');
  expect(await get(`${origin}/a`, origin)).toContain('status 302');
  expect(other.asked).toEqual([]);
});

test('Discord’s CDN is trusted, and its lookalikes are not', async () => {
  const stub = vi.spyOn(globalThis, 'fetch').mockImplementation(async () => new Response('Gull'));
  onTestFinished(() => stub.mockRestore());
  const api = 'https://discord.com';
  expect(await get('https://cdn.discordapp.com/attachments/1/2/a.csv', api)).toBe('Gull');
  for (const url of [
    'http://cdn.discordapp.com/a',
    'https://cdn.discordapp.com.example/a',
    'https://cdn.discordapp.com@a.example/',
    'a',
  ])
    expect(await get(url, api)).toContain('not on Discord’s own hosts');
  expect(stub).toHaveBeenCalledTimes(1);
});

test('a file over 2 MiB is refused, whether or not it admits its size', async () => {
  const { origin, asked } = await serve((response) => response.write(Buffer.alloc(2 * 1024 * 1024 + 1)));
  expect(await get(`${origin}/a`, origin, { size: 3_000_000 })).toContain('2 MiB');
  expect(asked).toEqual([]);
  expect(await get(`${origin}/a`, origin)).toContain('2 MiB');
});

test('a download that stalls ends at the deadline', async () => {
  const deadline = new AbortController();
  const { origin } = await serve((response) => response.write('Gu', () => deadline.abort()));
  expect(await get(`${origin}/a`, origin, { signal: deadline.signal })).toContain('within 10 seconds');
});
