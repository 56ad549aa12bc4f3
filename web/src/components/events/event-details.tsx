import { useId } from 'preact/hooks';
import { LONGEST_TITLE, seasonsOf, type EventPlan } from '../../model/events';
import { fromLocalField, localZoneName } from '../../model/local-time';
import { sameName, tidyName } from '../../model/players';
import { events } from '../../state/events';

/** What can still be changed once an event is made, as its fields hold it. The dates are in the viewer's time zone. */
export type Details = Record<'name' | 'season' | 'opens' | 'closes', string>;

/** The details as the server takes them, or the reason why they will not do. */
export function readDetails(details: Details): Required<Pick<EventPlan, keyof Details>> | string {
  const [opens, closes] = [fromLocalField(details.opens), fromLocalField(details.closes)];
  const [name, typed] = [tidyName(details.name), tidyName(details.season)];
  if (!name) return 'Give the event a name.';
  if (!opens || !closes) return 'Give both dates, each with its time.';
  if (closes <= opens) return 'It must close after it opens.';
  // A slip of case or spacing must not start a second season.
  const season = seasonsOf(events.peek() ?? []).find((known) => sameName(known, typed)) ?? typed;
  return { name, season, opens, closes };
}

export function DetailFields({ details, onChange }: { details: Details; onChange: (details: Details) => void }) {
  const seasonsId = useId();
  const bound = (key: keyof Details) => ({
    value: details[key],
    onInput: (input: { currentTarget: HTMLInputElement }) => onChange({ ...details, [key]: input.currentTarget.value }),
  });
  return (
    <div class="event-details">
      <label>
        <span class="label">Name</span>
        <input type="text" maxLength={LONGEST_TITLE} autocomplete="off" {...bound('name')} />
      </label>
      <label>
        <span class="label">Season</span>
        <input type="text" maxLength={LONGEST_TITLE} list={seasonsId} placeholder="None" {...bound('season')} />
      </label>
      <datalist id={seasonsId}>
        {seasonsOf(events.value ?? []).map((season) => (
          <option key={season} value={season} />
        ))}
      </datalist>
      <label>
        <span class="label">Opens</span>
        <input type="datetime-local" max="9999-12-30T23:59" {...bound('opens')} />
      </label>
      <label>
        <span class="label">Closes</span>
        <input type="datetime-local" max="9999-12-30T23:59" {...bound('closes')} />
      </label>
      <p>Times are in this device’s zone, {localZoneName()}. Events of one season add up to its standings.</p>
    </div>
  );
}
