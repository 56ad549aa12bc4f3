// Stand-ins on loopback for Nominatim, Overpass, Terrain Tiles and the USGS's lidar.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { forgiveFailedRequests, test as base } from './fixtures';
import { heightAt, OVERPASS_MAP, SEARCH_RESULT, terrainTile } from './made-up-course';

export type Service = 'search' | 'overpass' | 'terrain' | 'lidar';
/** An HTTP status, no answer at all, a cut connection, the usual answer, or else a body to send under status 200. */
export type Reply = number | 'stall' | 'hang up' | 'usual' | object;

const EARTH_RADIUS_M = 6_378_137;
const mercatorX = (longitude: number) => (EARTH_RADIUS_M * longitude * Math.PI) / 180;
const mercatorY = (latitude: number) => EARTH_RADIUS_M * Math.asinh(Math.tan((latitude * Math.PI) / 180));

export class MapServices {
  /** The replies to each service's next requests. Once they run out, it answers as usual. */
  readonly next: Record<Service, Reply[]> = { search: [], overpass: [], terrain: [], lidar: [] };
  readonly requests: { service: Service; url: URL; headers: IncomingHttpHeaders; body: string; at: number }[] = [];
  lidarHasData = true;
  private readonly server = createServer((request, response) => void this.answer(request, response));

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  asked(service: Service) {
    return this.requests.filter((request) => request.service === service);
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '', this.origin);
    const service = url.pathname.split('/')[1] as Service;
    this.requests.push({ service, url, headers: request.headers, body: await text(request), at: Date.now() });
    const reply = this.next[service].shift() ?? 'usual';
    // A browser repeats a request that is cut on a connection which it has used before.
    response.setHeader('Connection', 'close').setHeader('Access-Control-Allow-Origin', '*');
    if (reply === 'stall') return;
    if (reply === 'hang up') response.destroy();
    else if (typeof reply === 'number') response.writeHead(reply).end();
    else {
      const body = reply === 'usual' ? this.usualAnswer(service, url) : reply;
      response.end(body instanceof Buffer ? body : JSON.stringify(body));
    }
  }

  private usualAnswer(service: Service, url: URL): object {
    if (service === 'search') return [SEARCH_RESULT];
    if (service === 'overpass') return OVERPASS_MAP;
    if (service === 'lidar') return this.lidar(url.searchParams);
    const [z = 0, x = 0] = url.pathname.split('/').slice(2).map(Number);
    return terrainTile(z, x);
  }

  private lidar(query: URLSearchParams): object {
    const numbers = (name: string) => query.get(name)?.split(',').map(Number) ?? [];
    const [west = 0, south = 0, east = 0, north = 0] = numbers('bbox');
    const [width = 0, height = 0] = numbers('size');
    const extent = { xmin: mercatorX(west), ymin: mercatorY(south), xmax: mercatorX(east), ymax: mercatorY(north) };
    if (query.get('f') === 'json') return { width, height, extent };
    const heights = Float32Array.from({ length: width * height }, (_, index) =>
      this.lidarHasData ? heightAt(west + ((east - west) * ((index % width) + 0.5)) / width) : -3.4e38,
    );
    return Buffer.from(heights.buffer);
  }
}

interface Fixtures {
  /** The services that the server has turned off. */
  off: Service[];
  services: MapServices;
}

export const test = base.extend<Fixtures>({
  off: [[], { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  services: async ({}, use) => {
    const services = new MapServices();
    await services.start();
    await use(services);
    services.stop();
  },
  settings: ({ services, off }, use) => {
    const address = (service: Service) => (off.includes(service) ? null : `${services.origin}/${service}`);
    const all = Object.keys(services.next) as Service[];
    return use(Object.fromEntries(all.map((service) => [`maps.${service}_url`, address(service)])));
  },
  faults: async ({ faults, services }, use) => {
    await use(faults);
    const others = faults.filter((fault) => !fault.startsWith(`Request to ${services.origin}/`));
    faults.splice(0, faults.length, ...others);
    forgiveFailedRequests(faults);
  },
});
