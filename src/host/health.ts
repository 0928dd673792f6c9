import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { refuse } from '../refusal.ts';

/** Answers on loopback: 200 while the gateway is connected, and 503 while it is not. */
export async function serveHealth(port: number, isConnected: () => boolean): Promise<Server> {
  const server = createServer((_request: IncomingMessage, response: ServerResponse): void => {
    const connected = isConnected();
    response.writeHead(connected ? 200 : 503, { 'content-type': 'application/json', connection: 'close' });
    response.end(JSON.stringify({ status: connected ? 'ok' : 'disconnected' }));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((): never =>
    refuse(`The health check cannot use port ${port}. Close what is using it, or set HEALTH_PORT to another.`),
  );
  return server;
}
