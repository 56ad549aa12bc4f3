// Everything that is fetched for one course. It keeps what has come, so a further try asks only for the rest.
import { counted } from '../model/format';
import { isInUnitedStates, tilesOf, type Box, type FoundPlace, type TerrainTile } from '../model/map-area';
import { fetchLidar, fetchTile, type FetchedLidar } from './heights';
import { fetchMap, type FetchedMap } from './openstreetmap';
import { ServiceRefusal, type Fetching } from './outside-service';
import { LARGEST_COURSE_MIB } from './play';

/** How a step ended. `partial` has something to play with, and `skipped` would end the same way if tried again. */
export interface StepResult {
  state: 'done' | 'partial' | 'skipped';
  text: string;
}

const TILES_AT_ONCE = 4;
/** Room in the request for keys, names and numbers. */
const SPARE_BYTES = 16_384;
/** A four-byte height takes 5⅓ characters of base64. The rest allows for a service that sends a little more. */
const BYTES_PER_LIDAR_PIXEL = 5.6;
const FEWEST_LIDAR_PIXELS = 10_000;
const NO_ROOM: StepResult = { state: 'skipped', text: 'The map is so large that there is no room for them.' };
const turnedOff = (setting: string): StepResult => ({
  state: 'skipped',
  text: `Turned off on this server (${setting}).`,
});

export class CourseDownload {
  private map?: FetchedMap;
  private readonly tiles = new Map<number, TerrainTile>();
  private lidar?: FetchedLidar;

  constructor(
    readonly place: FoundPlace,
    private readonly area: Box,
  ) {}

  get hasMap(): boolean {
    return this.map !== undefined;
  }

  get hasHeights(): boolean {
    return this.tiles.size > 0 || this.lidarCoverage > 0;
  }

  /** The share of the area that lidar covers, from 0 to 1. */
  get lidarCoverage(): number {
    return this.lidar?.coverage ?? 0;
  }

  /** How many more bytes the server would take. */
  private get room(): number {
    const tiles = [...this.tiles.values()].reduce((sum, { png_base64 }) => sum + png_base64.length, 0);
    const used = (this.map?.json.size ?? 0) + tiles + (this.lidar?.lidar.floats_base64.length ?? 0);
    return LARGEST_COURSE_MIB * 2 ** 20 - SPARE_BYTES - used;
  }

  async getMap(address: string | null, fetching: Fetching): Promise<StepResult> {
    if (address === null) return turnedOff('maps.overpass_url');
    if (!this.map || this.map.remark) {
      const map = await fetchMap(address, this.area, fetching);
      if (map.json.size > LARGEST_COURSE_MIB * 2 ** 20 - SPARE_BYTES)
        return { state: 'skipped', text: `It is over ${LARGEST_COURSE_MIB} MiB. Add a file of a smaller area.` };
      if (!this.map || !map.remark || map.features > this.map.features) this.map = map;
      // Heights that were sized for a part of the map may not fit beside the whole of it.
      if (this.room < 0) this.lidar = undefined;
      if (this.room < 0) this.tiles.clear();
    }
    const { features, remark } = this.map;
    if (remark) return { state: 'partial', text: `Only a part came, so holes or trees may be missing: “${remark}”` };
    return { state: 'done', text: counted(features, 'feature') };
  }

  async getTiles(template: string | null, { cancel, onProgress }: Fetching): Promise<StepResult> {
    if (template === null) return turnedOff('maps.terrain_url');
    const all = tilesOf(this.area);
    const wanted = [...all.entries()].filter(([index]) => !this.tiles.has(index));
    const count = () => `${this.tiles.size} of ${counted(all.length, 'tile')}`;
    const failures: Error[] = [];
    const work = async () => {
      for (let next = wanted.shift(); next; next = wanted.shift()) {
        const [index, address] = next;
        try {
          const tile = await fetchTile(template, address, { cancel });
          if (tile.png_base64.length <= this.room) this.tiles.set(index, tile);
          onProgress?.(`${count()}…`);
        } catch (error) {
          failures.push(error as Error);
          // One missing tile says nothing of the others, but a busy or silent service would fail them all, slowly.
          if (!(error instanceof ServiceRefusal) || error.busy) return;
        }
      }
    };
    await Promise.all(Array.from({ length: TILES_AT_ONCE }, work));

    if (this.tiles.size === all.length) return { state: 'done', text: counted(all.length, 'tile') };
    if (this.tiles.size > 0)
      return { state: 'partial', text: `Only ${count()} came. ${failures[0]?.message ?? NO_ROOM.text}` };
    if (failures[0]) throw failures[0];
    return NO_ROOM;
  }

  async getLidar(address: string | null, fetching: Fetching): Promise<StepResult> {
    if (!isInUnitedStates(this.place)) return { state: 'skipped', text: 'There is none outside the United States.' };
    if (address === null) return turnedOff('maps.lidar_url');
    if (!this.lidar) {
      const mostPixels = this.room / BYTES_PER_LIDAR_PIXEL;
      if (mostPixels < FEWEST_LIDAR_PIXELS) return NO_ROOM;
      const fetched = await fetchLidar(address, this.area, mostPixels, fetching);
      if (fetched.lidar.floats_base64.length > this.room) return NO_ROOM;
      this.lidar = fetched;
    }
    if (this.lidar.coverage === 0) return { state: 'skipped', text: 'There is none for this place.' };
    return { state: 'done', text: `Covers ${Math.max(1, Math.floor(100 * this.lidar.coverage))}% of the area` };
  }

  /** All that has come, as the `MapBundle` that the server makes a course from. */
  bundle(): Blob {
    const rest = JSON.stringify({
      prefer: this.place.name,
      terrain_tiles: this.tiles.size > 0 ? [...this.tiles.values()] : undefined,
      lidar: this.lidarCoverage > 0 ? this.lidar?.lidar : undefined,
    });
    return new Blob(['{"map":', this.map?.json ?? 'null', ',', rest.slice(1)]);
  }
}
