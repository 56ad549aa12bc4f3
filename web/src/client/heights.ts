// The two sources of heights: Terrain Tiles for the whole world, and the USGS's lidar for the United States.
import { lidarSize, tileUrl, type Box, type Lidar, type TerrainTile, type TileAddress } from '../model/map-area';
import { base64Of } from './base64';
import { fetchOutside, jsonOf, UNREADABLE, withQuery, type Fetching } from './outside-service';

const TILE_PATIENCE = { stallS: 20, busyWaitsS: [2, 6] };
const LIDAR_PATIENCE = { stallS: 45, busyWaitsS: [3, 10] };
/** The first six bytes of every PNG, in base64. */
const PNG_START = 'iVBORw0K';
const FLOAT_BYTES = 4;
/** No ground is this far from sea level. The service marks a pixel with no data as about −3.4e38. */
const BEYOND_ANY_HEIGHT_M = 12_000;

/** The PNG is passed on as it came, since a canvas may alter the colours that hold its heights. */
export async function fetchTile(template: string, tile: TileAddress, fetching: Fetching): Promise<TerrainTile> {
  const png = await fetchOutside(tileUrl(template, tile), {}, TILE_PATIENCE, fetching);
  const png_base64 = await base64Of(png);
  if (!png_base64.startsWith(PNG_START)) throw new Error(UNREADABLE);
  return { ...tile, png_base64 };
}

export interface FetchedLidar {
  lidar: Lidar;
  /** The share of its pixels that have a height, from 0 to 1. */
  coverage: number;
}

interface LidarDescription {
  width?: number;
  height?: number;
  extent?: { xmin?: number; ymin?: number; xmax?: number; ymax?: number } | null;
  error?: { message?: unknown } | null;
}

/** ArcGIS reports its errors as JSON under status 200. */
function failureIn(answer: unknown): Error {
  const message = (answer as LidarDescription | null | undefined)?.error?.message;
  return new Error(typeof message === 'string' ? `It answered: “${message.slice(0, 200)}”` : UNREADABLE);
}

export async function fetchLidar(address: string, box: Box, mostPixels: number, fetching: Fetching) {
  const ask = (f: 'json' | 'image') => {
    const bbox = [box.west, box.south, box.east, box.north].join();
    const size = lidarSize(box, mostPixels).join();
    const url = withQuery(address, { bbox, bboxSR: '4326', imageSR: '3857', size, format: 'bsq', pixelType: 'F32', f });
    return fetchOutside(url, {}, LIDAR_PATIENCE, fetching);
  };

  // The service adjusts the box to make its pixels square, so it is asked what it will really send.
  const description = (await jsonOf(await ask('json'))) as LidarDescription | null | undefined;
  const { width = 0, height = 0 } = description ?? {};
  const { xmin = NaN, ymin = NaN, xmax = NaN, ymax = NaN } = description?.extent ?? {};
  const sound = [width, height].every((side) => Number.isInteger(side) && side > 1) && xmin < xmax && ymin < ymax;
  if (!sound) throw failureIn(description);

  // A mask of the valid pixels may follow the heights.
  const image = await ask('image');
  const floats = image.slice(0, width * height * FLOAT_BYTES);
  if (floats.size < width * height * FLOAT_BYTES) throw failureIn(await jsonOf(image));
  const heights = new DataView(await floats.arrayBuffer());
  let known = 0;
  for (let at = 0; at < heights.byteLength; at += FLOAT_BYTES)
    if (Math.abs(heights.getFloat32(at, true)) < BEYOND_ANY_HEIGHT_M) known++;

  const lidar: Lidar = { extent: [xmin, ymin, xmax, ymax], width, height, floats_base64: await base64Of(floats) };
  return { lidar, coverage: known / (width * height) } satisfies FetchedLidar;
}
