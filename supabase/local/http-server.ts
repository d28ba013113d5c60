import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StartupError } from './project.ts';

export interface HttpServer {
  server: Server;
  /** The two names of this machine's loopback address, with the port. */
  origins: [string, string];
  /** Until this is called, every request is told to come back later. */
  serve(listenerFor: (origin: string) => RequestListener): void;
  close(): Promise<void>;
}

function listenProblem({ code, message }: NodeJS.ErrnoException, port: number): StartupError {
  return new StartupError(
    code === 'EADDRINUSE'
      ? `Port ${port} is already in use. Stop what is using it, or set PORT to another.`
      : `Cannot listen on port ${port}: ${message}`,
  );
}

export async function listenOnLoopback(wantedPort: number): Promise<HttpServer> {
  const listeners = new Map<string, RequestListener>();
  const server = createServer((request, response) => {
    // Refusing other host names keeps web pages elsewhere from reading the mailbox through DNS.
    const listener = listeners.get(`http://${request.headers.host}`);
    if (listener) return listener(request, response);
    if (listeners.size) return response.writeHead(421).end('Use 127.0.0.1 or localhost.');
    response.writeHead(503, { 'retry-after': '1', refresh: '1' }).end('The shop is starting…');
  });
  server.keepAliveTimeout = 65_000;
  await once(server.listen(wantedPort, '127.0.0.1'), 'listening').catch((error: Error) => {
    throw listenProblem(error, wantedPort);
  });
  const { port } = server.address() as AddressInfo;
  const originOf = (host: string): string => new URL(`http://${host}:${port}`).origin;
  const origins: [string, string] = [originOf('127.0.0.1'), originOf('localhost')];

  return {
    server,
    origins,
    serve(listenerFor) {
      for (const origin of origins) listeners.set(origin, listenerFor(origin));
    },
    async close() {
      // Requests under way get a moment to finish.
      const deadline = setTimeout(() => server.closeAllConnections(), 1500);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(deadline);
    },
  };
}
