import {
  cancelDownload,
  fetchRest,
  leaveDownload,
  storeDownload,
  wentWrong,
  type DownloadProgress,
  type Step,
  type StepName,
} from '../../state/course-download';
import { firstTap } from '../controls/double-tap';
import { Icon, type IconName } from '../controls/icon';
import { CourseSummary } from './course-summary';

const STEPS: [StepName, title: string, source: string][] = [
  ['map', 'Holes, trees and buildings', 'OpenStreetMap, through Overpass'],
  ['tiles', 'Hills', 'Mapzen’s Terrain Tiles and their sources'],
  ['lidar', 'Fine heights (lidar)', 'USGS 3DEP'],
];

const ICONS: Record<Step['state'], IconName> = {
  working: 'download',
  done: 'check',
  partial: 'warning',
  failed: 'warning',
  skipped: 'minus',
};

/** Says what the course has in place of the heights that did not come. */
function heightsNote({ download, steps }: DownloadProgress): string | undefined {
  if (!download.hasMap) return undefined;
  if (!download.hasHeights) return 'With no heights, the ground is level.';
  if (download.lidarCoverage === 0 && wentWrong(steps.lidar))
    return 'The lidar did not come, so the heights are those of the coarser terrain tiles.';
  if (download.lidarCoverage < 1 && wentWrong(steps.tiles))
    return 'Where terrain tiles are missing, the heights are filled in from around.';
  return undefined;
}

function Choices({ progress: { download, steps, refusal } }: { progress: DownloadProgress }) {
  const mayRetry = refusal !== undefined || Object.values(steps).some(wentWrong);
  return (
    <div class="row">
      {mayRetry && (
        <button class="primary" onClick={firstTap(fetchRest)}>
          <Icon name="replay" />
          Try again
        </button>
      )}
      {download.hasMap && !refusal && (
        <button onClick={firstTap(storeDownload)}>
          {wentWrong(steps.map) ? 'Play with what came' : 'Play without it'}
        </button>
      )}
      <button onClick={firstTap(leaveDownload)}>Back to the search</button>
    </div>
  );
}

/** How far each download has got, what to do about one that failed, and at last the course. */
export function DownloadSteps({ progress }: { progress: DownloadProgress }) {
  const { download, steps, phase, report, refusal } = progress;
  const note = phase === 'fetching' ? undefined : heightsNote(progress);
  const refused = refusal && (
    <p class="failure" role="alert">
      Course not added: {refusal}
    </p>
  );
  if (report) {
    const partOfMap = wentWrong(steps.map) ? 'Only a part of the map came.' : undefined;
    const notes = [partOfMap, note].filter((text) => text !== undefined);
    return (
      <div class="course-finder">
        {refused}
        <CourseSummary report={report} notes={notes} busy={phase === 'storing'} onOther={storeDownload} />
      </div>
    );
  }
  return (
    <div class="course-finder">
      <h3>
        <bdi>{download.place.name}</bdi>
      </h3>
      <ol class="download-steps" aria-label="Downloads">
        {STEPS.map(([name, title, source]) => {
          const step = steps[name];
          return (
            <li key={name} data-state={step?.state}>
              <Icon name={step ? ICONS[step.state] : 'minus'} />
              <b>{title}</b>
              <small>{source}</small>
              <span>{step?.text ?? (phase === 'fetching' ? 'Waiting' : 'Not fetched')}</span>
            </li>
          );
        })}
      </ol>
      <p role="status">
        {phase === 'fetching' && 'Fetching the course…'}
        {phase === 'storing' && 'Building the course…'}
        {phase === 'stopped' && `Nothing is stored yet, and what has come is kept. ${note ?? ''}`}
      </p>
      {refused}
      {phase === 'fetching' && (
        <div class="row">
          <button onClick={firstTap(cancelDownload)}>Cancel</button>
        </div>
      )}
      {phase === 'stopped' && <Choices progress={progress} />}
    </div>
  );
}
