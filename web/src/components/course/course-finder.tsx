import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { areaOf, type FoundPlace } from '../../model/map-area';
import { cancelDownload, leaveDownload, progress, startDownload } from '../../state/course-download';
import { cancelSearch, search, searchByName } from '../../state/course-search';
import { offerCourse } from '../../state/courses';
import { server } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { DownloadSteps } from './download-steps';

function PlaceButton({ place }: { place: FoundPlace }) {
  const area = areaOf(place);
  return (
    <button disabled={!area} onClick={() => area && startDownload(place, area)}>
      <b>
        <bdi>{place.name}</bdi>
      </b>
      <bdi>{place.where}</bdi>
      {!area && <small>This is too large an area to be one course.</small>}
      {area && !place.isGolfCourse && <small>Not marked as a golf course. Pick it to look for holes there.</small>}
    </button>
  );
}

function Results() {
  const { name, running, places, failure } = search.value;
  return (
    <>
      <div role="status">
        {running && (
          <p class="row">
            Searching… <button onClick={cancelSearch}>Cancel</button>
          </p>
        )}
        {failure && <p class="failure">The search service failed. {failure} Search again, or add a file.</p>}
        {places?.some(({ isGolfCourse }) => isGolfCourse) === false && (
          <p>
            No golf course called “<bdi>{name}</bdi>” was found. Try its full name, or add its town.
          </p>
        )}
      </div>
      {places && places.length > 0 && (
        <div class="options" role="group" aria-label="Places found">
          {places.map((place, index) => (
            <PlaceButton key={index} place={place} />
          ))}
        </div>
      )}
    </>
  );
}

function SearchForm({ address }: { address: string }) {
  const [typed, setTyped] = useState(search.value.name);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    void searchByName(address, typed.trim());
  };
  return (
    <>
      <form role="search" onSubmit={submit}>
        <label>
          <span class="label">Name of the course</span>
          <input
            ref={field}
            type="text"
            value={typed}
            maxLength={200}
            placeholder="Its name, and perhaps its town"
            autocomplete="off"
            enterkeyhint="search"
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button class="primary" disabled={typed.trim() === ''}>
          <Icon name="search" />
          Search
        </button>
      </form>
      <Results />
      <p class="hint">
        Search sends the name to {new URL(address).host}. Picking a course fetches its map and heights, and after that
        it plays offline. Search by Nominatim. Map data © OpenStreetMap contributors, ODbL.
      </p>
    </>
  );
}

/** Nothing goes on being fetched behind a closed dialog, and a stored course's download is let go. */
function stopFetching(): void {
  cancelSearch();
  cancelDownload();
  if (progress.value?.phase === 'stored') leaveDownload();
}

export function CourseFinder() {
  useEffect(() => stopFetching, []);
  if (progress.value) return <DownloadSteps progress={progress.value} />;
  const { search_url, overpass_url } = server.value?.maps ?? {};
  return (
    <div class="course-finder">
      {search_url && overpass_url ? (
        <SearchForm address={search_url} />
      ) : (
        <p>
          Finding a course by name is turned off on this server ({search_url ? 'maps.overpass_url' : 'maps.search_url'}
          ). You can still add one from a file.
        </p>
      )}
      <div class="row">
        <button onClick={() => offerCourse([])}>
          <Icon name="upload" />
          Add from a file
        </button>
      </div>
    </div>
  );
}
