// The course that was picked from a search, on its way from the map services to the server.
import { signal } from '@preact/signals';
import { CourseDownload, type StepResult } from '../client/course-download';
import type { Fetching } from '../client/outside-service';
import type { Box, FoundPlace } from '../model/map-area';
import type { CourseReport } from '../model/play';
import { storeCourse } from './courses';
import { reasonOf } from './notice';
import { server } from './server-state';

export type StepName = 'map' | 'tiles' | 'lidar';
export interface Step {
  state: StepResult['state'] | 'working' | 'failed';
  text: string;
}

export interface DownloadProgress {
  download: CourseDownload;
  /** A step that has not begun is absent. */
  steps: Partial<Record<StepName, Step>>;
  /** In `stopped` the user chooses how to go on. Nothing is stored before `storing`. */
  phase: 'fetching' | 'stopped' | 'storing' | 'stored';
  report?: CourseReport;
  refusal?: string;
}

export const progress = signal<DownloadProgress | null>(null);

let running = new AbortController();
/** The last download that was left unstored. Picking its place again goes on from what it has. */
let unfinished: CourseDownload | undefined;

function update(change: Partial<DownloadProgress>): void {
  if (progress.value) progress.value = { ...progress.value, ...change };
}

export const wentWrong = (step: Step | undefined): boolean => step?.state === 'failed' || step?.state === 'partial';

/** Whether all that could be had has come. Tiles are not missed where lidar covers everything. */
function isComplete({ download, steps }: DownloadProgress): boolean {
  const tilesMissed = wentWrong(steps.tiles) && download.lidarCoverage < 1;
  return steps.map?.state === 'done' && download.hasHeights && !tilesMissed && !wentWrong(steps.lidar);
}

async function runStep(name: StepName, cancel: AbortSignal, get: (fetching: Fetching) => Promise<StepResult>) {
  const show = (step: Step) => {
    if (!cancel.aborted) update({ steps: { ...progress.value?.steps, [name]: step } });
  };
  if (cancel.aborted) return;
  show({ state: 'working', text: 'Asking…' });
  try {
    show(await get({ cancel, onProgress: (text) => show({ state: 'working', text }) }));
  } catch (error) {
    show({ state: 'failed', text: reasonOf(error) });
  }
}

/** Fetches whatever is still missing, and stores the course unless something then is. */
export async function fetchRest(): Promise<void> {
  const [current, maps] = [progress.value, server.value?.maps];
  if (current?.phase !== 'stopped' || !maps) return;
  const { download } = current;
  running = new AbortController();
  const cancel = running.signal;
  update({ phase: 'fetching', steps: {}, refusal: undefined });

  await runStep('map', cancel, (fetching) => download.getMap(maps.overpass_url, fetching));
  if (download.hasMap) {
    await runStep('tiles', cancel, (fetching) => download.getTiles(maps.terrain_url, fetching));
    // Lidar comes last, as it is sized to the room that the others leave.
    await runStep('lidar', cancel, (fetching) => download.getLidar(maps.lidar_url, fetching));
  }
  if (cancel.aborted) return;
  if (progress.value && isComplete(progress.value)) await storeDownload();
  else update({ phase: 'stopped' });
}

export function startDownload(place: FoundPlace, area: Box): void {
  if (progress.value) return;
  if (!unfinished || JSON.stringify(unfinished.place) !== JSON.stringify(place))
    unfinished = new CourseDownload(place, area);
  progress.value = { download: unfinished, steps: {}, phase: 'stopped' };
  void fetchRest();
}

export function cancelDownload(): void {
  if (progress.value?.phase !== 'fetching') return;
  running.abort();
  const steps = { ...progress.value.steps };
  for (const name of Object.keys(steps) as StepName[])
    if (steps[name]?.state === 'working') steps[name] = { state: 'failed', text: 'Cancelled.' };
  update({ phase: 'stopped', steps });
}

/** Makes a course of what has come. `course` picks one of several in the map. */
export async function storeDownload(course?: string): Promise<void> {
  if (!progress.value || progress.value.phase === 'storing') return;
  const { download, report } = progress.value;
  update({ phase: 'storing', refusal: undefined });
  try {
    update({ phase: 'stored', report: await storeCourse(download.bundle(), download.place.name, course) });
    unfinished = undefined;
  } catch (error) {
    update({ phase: report ? 'stored' : 'stopped', refusal: reasonOf(error) });
  }
}

/** Goes back to the search, unless a course is being fetched or stored. */
export function leaveDownload(): void {
  if (progress.value?.phase === 'stopped' || progress.value?.phase === 'stored') progress.value = null;
}
