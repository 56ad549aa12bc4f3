// A course that does not exist, as each map service would describe it. Its ground rises evenly to the east.
import { deflateSync, gzipSync } from 'node:zlib';

const [LATITUDE, LONGITUDE] = [39, -105];
const METRES_PER_DEGREE = 111_195;
const METRES_PER_DEGREE_EAST = METRES_PER_DEGREE * Math.cos((LATITUDE * Math.PI) / 180);
export const ALTITUDE_M = 1600;
export const SLOPE = 0.02;

export const heightAt = (longitude: number) => ALTITUDE_M + SLOPE * (longitude - LONGITUDE) * METRES_PER_DEGREE_EAST;

/** From metres east and north of the first tee to degrees. */
const at = (east: number, north: number) => ({
  lat: LATITUDE + north / METRES_PER_DEGREE,
  lon: LONGITUDE + east / METRES_PER_DEGREE_EAST,
});

type Point = ReturnType<typeof at>;
type Tags = Record<string, string>;

const way = (tags: Tags, geometry: Point[]) => ({ type: 'way', tags, geometry });

function box(tags: Tags, west: number, south: number, east: number, north: number) {
  return way(tags, [at(west, south), at(east, south), at(east, north), at(west, north), at(west, south)]);
}

/** A hole of 60 m that runs north. */
const hole = (east: number, tags: Tags) => [
  way({ golf: 'hole', ...tags }, [at(east, 0), at(east, 60)]),
  box({ golf: 'tee' }, east - 3, -3, east + 3, 3),
  box({ golf: 'green' }, east - 15, 45, east + 15, 75),
];

const WAYS = [
  box({ leisure: 'golf_course', name: 'Larch Hollow' }, -60, -40, 130, 110),
  ...hole(0, { ref: '1', par: '3', handicap: '2' }),
  ...hole(70, { ref: '2' }),
  box({ building: 'yes' }, 25, -30, 45, -18),
  box({ leisure: 'golf_course', name: 'Little Larch' }, 150, -40, 250, 110),
  ...hole(200, { ref: '1', par: '3' }),
];
const TREES = [10, 30, 50].map((north) => ({ type: 'node', tags: { natural: 'tree' }, ...at(35, north) }));

/** Two courses side by side: Larch Hollow, with two holes, three trees and a clubhouse, and Little Larch. */
export const OVERPASS_MAP = {
  version: 0.6,
  elements: [...WAYS, ...TREES].map((element, index) => ({ id: index + 1, ...element })),
};

/** The same ways as the Export button of openstreetmap.org would give them. */
export function osmFile(): string {
  const nodes = [
    ...new Set(WAYS.flatMap(({ geometry }) => geometry.map(({ lat, lon }) => `lat="${lat}" lon="${lon}"`))),
  ];
  const ways = WAYS.map(({ tags, geometry }, index) => {
    const refs = geometry.map(({ lat, lon }) => `<nd ref="${nodes.indexOf(`lat="${lat}" lon="${lon}"`) + 1}"/>`);
    const pairs = Object.entries(tags).map(([key, value]) => `<tag k="${key}" v="${value}"/>`);
    return `<way id="${index + 1}">${refs.join('')}${pairs.join('')}</way>`;
  });
  const nodeTags = nodes.map((place, index) => `<node id="${index + 1}" ${place}/>`);
  return `<?xml version="1.0"?>\n<osm version="0.6">${nodeTags.join('')}${ways.join('')}</osm>`;
}

export const SEARCH_RESULT = {
  display_name: 'Larch Hollow (translated), <b>Nowhere</b>, Colorado, United States',
  type: 'golf_course',
  osm_type: 'way',
  namedetails: { name: 'Larch Hollow' },
  address: { country_code: 'us' },
  boundingbox: [at(0, -40).lat, at(0, 110).lat, at(-60, 0).lon, at(130, 0).lon].map(String),
};

const TILE_PIXELS = 256;

/** A gzip stream ends with the checksum of its data, and then the length. */
const crc32 = (data: Buffer) => gzipSync(data).subarray(-8).readUInt32LE();

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A Terrarium tile, in which metres are R·256 + G + B/256 − 32768. */
export function terrainTile(z: number, x: number): Buffer {
  const row = Buffer.alloc(1 + 3 * TILE_PIXELS);
  for (let pixel = 0; pixel < TILE_PIXELS; pixel++) {
    const longitude = ((x + (pixel + 0.5) / TILE_PIXELS) / 2 ** z) * 360 - 180;
    row.writeUIntBE(Math.round((heightAt(longitude) + 32_768) * 256), 1 + 3 * pixel, 3);
  }
  const header = Buffer.from([0, 0, 1, 0, 0, 0, 1, 0, 8, 2, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(Buffer.concat(Array<Buffer>(TILE_PIXELS).fill(row)))),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}
