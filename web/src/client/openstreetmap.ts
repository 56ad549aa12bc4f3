// OpenStreetMap's two services: Nominatim finds a place by name, and Overpass gives what is mapped there.
import { overpassQuery, type Box, type FoundPlace } from '../model/map-area';
import { fetchOutside, jsonOf, pause, UNREADABLE, withQuery, type Fetching } from './outside-service';

/** Nominatim allows one request a second. */
const SEARCH_GAP_MS = 1100;
const MOST_RESULTS = 8;
const OVERPASS_TIMEOUT_S = 90;

let lastSearchAt = -Infinity;

interface SearchResult {
  name?: unknown;
  display_name?: unknown;
  type?: unknown;
  boundingbox?: unknown;
  namedetails?: { name?: unknown } | null;
  address?: { country_code?: unknown } | null;
}

const textOf = (value: unknown) => (typeof value === 'string' && value !== '' ? value : undefined);

function placeOf(result: SearchResult | null): FoundPlace | undefined {
  const title = textOf(result?.display_name);
  if (!title || !Array.isArray(result?.boundingbox)) return undefined;
  const [south = NaN, north = NaN, west = NaN, east = NaN] = result.boundingbox.map(Number);
  if (!Number.isFinite(south + north + west + east)) return undefined;
  const [first = title, ...rest] = title.split(', ');
  return {
    // `namedetails` has the name as the map spells it. The others are translated into the browser's language.
    name: textOf(result.namedetails?.name) ?? textOf(result.name) ?? first,
    where: rest.join(', '),
    box: { south, north, west, east },
    isGolfCourse: result.type === 'golf_course',
    countryCode: textOf(result.address?.country_code),
  };
}

async function search(address: string, q: string, cancel: AbortSignal): Promise<FoundPlace[]> {
  await pause(lastSearchAt + SEARCH_GAP_MS - performance.now(), cancel);
  lastSearchAt = performance.now();
  const limit = String(MOST_RESULTS);
  const url = withQuery(address, { format: 'jsonv2', limit, namedetails: '1', addressdetails: '1', q });
  const answer = await fetchOutside(url, {}, { stallS: 20, busyWaitsS: [] }, { cancel });
  const results = await jsonOf(answer);
  if (!Array.isArray(results)) throw new Error(UNREADABLE);
  return (results as (SearchResult | null)[]).slice(0, MOST_RESULTS).flatMap((result) => placeOf(result) ?? []);
}

/** Finds the golf courses of a name or, if there are none, whatever else has that name. */
export async function findPlaces(address: string, name: string, cancel: AbortSignal): Promise<FoundPlace[]> {
  let places = await search(address, name, cancel);
  if (!places.some(({ isGolfCourse }) => isGolfCourse) && !/\bgolf\b/i.test(name)) {
    const withGolf = await search(address, `${name} golf`, cancel);
    if (withGolf.length > 0) places = withGolf;
  }
  const courses = places.filter(({ isGolfCourse }) => isGolfCourse);
  return courses.length > 0 ? courses : places;
}

export interface FetchedMap {
  /** Overpass JSON, without its white space. */
  json: Blob;
  features: number;
  /** What Overpass said if it stopped early. The map is then only a part. */
  remark?: string;
}

export async function fetchMap(address: string, box: Box, fetching: Fetching): Promise<FetchedMap> {
  const body = new URLSearchParams({ data: overpassQuery(box, OVERPASS_TIMEOUT_S) });
  // Overpass sends nothing while it works, which may be for all of its time-out.
  const patience = { stallS: OVERPASS_TIMEOUT_S + 15, busyWaitsS: [5, 15, 30] };
  const answer = await fetchOutside(address, { method: 'POST', body }, patience, fetching);
  const map = (await jsonOf(answer)) as { elements?: unknown; remark?: unknown } | null | undefined;
  if (!Array.isArray(map?.elements)) throw new Error(UNREADABLE);
  const remark = textOf(map.remark)?.slice(0, 200);
  if (map.elements.length === 0)
    throw new Error(remark ? `It gave up before it sent anything: “${remark}”` : 'It has nothing mapped there.');
  return { json: new Blob([JSON.stringify(map)]), features: map.elements.length, remark };
}
