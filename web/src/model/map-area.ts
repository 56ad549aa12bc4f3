// The part of the world that is fetched for a course, in the terms of each map service.
import type { Schemas } from './schema';

export type MapBundle = Schemas['MapBundle'];
export type TerrainTile = NonNullable<MapBundle['terrain_tiles']>[number];
export type TileAddress = Omit<TerrainTile, 'png_base64'>;
export type Lidar = NonNullable<MapBundle['lidar']>;

/** In degrees. */
export interface Box {
  south: number;
  north: number;
  west: number;
  east: number;
}

/** One result of a search by name. */
export interface FoundPlace {
  name: string;
  /** The town, region and country. */
  where: string;
  box: Box;
  isGolfCourse: boolean;
  /** Two small letters, if the service gave them. */
  countryCode?: string;
}

const METRES_PER_DEGREE = 111_320;
const MARGIN_M = 200;
/** A box with no longer side than this marks a point or a clubhouse, and tells nothing of the course's extent. */
const POINT_M = 120;
const AROUND_POINT_M = 1200;
const LONGEST_SIDE_M = 8000;
/** Web Mercator, in which all heights are served, ends at this latitude. */
const LAST_LATITUDE = 85;
const FINEST_ZOOM = 15;
const MOST_TILES = 36;
const LIDAR_PIXEL_M = 2;
const MOST_LIDAR_SIDE = 1000;

const radians = (degrees: number) => (degrees * Math.PI) / 180;
const metresPerDegreeEast = ({ south, north }: Box) => METRES_PER_DEGREE * Math.cos(radians((south + north) / 2));

function sidesM(box: Box): [width: number, height: number] {
  return [(box.east - box.west) * metresPerDegreeEast(box), (box.north - box.south) * METRES_PER_DEGREE];
}

/** The box to fetch for a place. It is undefined if the place is too large to be a course, or is off the map. */
export function areaOf({ box, isGolfCourse }: FoundPlace): Box | undefined {
  const sides = sidesM(box);
  if (!sides.every((side) => side >= 0 && side <= LONGEST_SIDE_M)) return undefined;
  const longestM = Math.max(...sides);
  // The outline of a hotel or a hamlet tells no more of where the holes end than a point does.
  const outlinesCourse = isGolfCourse && longestM >= POINT_M;
  const marginM = outlinesCourse ? MARGIN_M : Math.max(MARGIN_M, AROUND_POINT_M - longestM / 2);
  const [up, across] = [marginM / METRES_PER_DEGREE, marginM / metresPerDegreeEast(box)];
  const rounded = (degrees: number) => Number(degrees.toFixed(6));
  const area = {
    south: rounded(box.south - up),
    north: rounded(box.north + up),
    west: Math.max(-180, rounded(box.west - across)),
    east: Math.min(180, rounded(box.east + across)),
  };
  return area.south > -LAST_LATITUDE && area.north < LAST_LATITUDE && area.west < area.east ? area : undefined;
}

/** Rough boxes of the contiguous states, Alaska, Hawaii and Puerto Rico. */
const UNITED_STATES: Box[] = [
  { south: 24, north: 49.5, west: -125, east: -66 },
  { south: 51, north: 72, west: -180, east: -129 },
  { south: 18, north: 23, west: -161, east: -154 },
  { south: 17.5, north: 18.6, west: -68, east: -64.5 },
];

export function isInUnitedStates({ countryCode, box: { south, west } }: FoundPlace): boolean {
  if (countryCode) return countryCode === 'us';
  return UNITED_STATES.some((part) => south > part.south && south < part.north && west > part.west && west < part.east);
}

/** Roads and rivers are asked for as ways alone, since their relations can span a continent. */
const OVERPASS_FILTERS = [
  'nwr["golf"]',
  'nwr["leisure"="golf_course"]',
  'nwr["natural"~"^(water|sand|beach|tree|tree_row|wood|scrub|coastline)$"]',
  'nwr["landuse"~"^(forest|reservoir)$"]',
  'way["waterway"]',
  'way["building"]',
  'relation["building"]',
  'way["highway"]',
];

export function overpassQuery({ south, west, north, east }: Box, timeoutS: number): string {
  const statements = OVERPASS_FILTERS.map((filter) => `${filter}(${south},${west},${north},${east});`);
  return `[out:json][timeout:${timeoutS}];(${statements.join('')});out geom;`;
}

/** The tiles that cover a box, at the finest zoom that needs no more than `MOST_TILES`. */
export function tilesOf(box: Box, z = FINEST_ZOOM): TileAddress[] {
  const index = (share: number) => Math.min(2 ** z - 1, Math.floor(share * 2 ** z));
  const column = (longitude: number) => index((longitude + 180) / 360);
  const row = (latitude: number) => index((1 - Math.asinh(Math.tan(radians(latitude))) / Math.PI) / 2);
  const tiles: TileAddress[] = [];
  for (let y = row(box.north); y <= row(box.south); y++)
    for (let x = column(box.west); x <= column(box.east); x++) tiles.push({ z, x, y });
  return tiles.length > MOST_TILES ? tilesOf(box, z - 1) : tiles;
}

export function tileUrl(template: string, { z, x, y }: TileAddress): string {
  const full = template.includes('{z}') ? template : `${template.replace(/\/$/, '')}/{z}/{x}/{y}.png`;
  return full.replaceAll('{z}', String(z)).replaceAll('{x}', String(x)).replaceAll('{y}', String(y));
}

/** The width and height in pixels to ask of the lidar service. */
export function lidarSize(box: Box, mostPixels: number): [width: number, height: number] {
  const [width, height] = sidesM(box);
  const pixelM = Math.max(
    LIDAR_PIXEL_M,
    Math.max(width, height) / MOST_LIDAR_SIDE,
    Math.sqrt((width * height) / mostPixels),
  );
  return [Math.floor(width / pixelM), Math.floor(height / pixelM)];
}
