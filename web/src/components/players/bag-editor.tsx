import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  bagOf,
  LONGEST_LABEL,
  MOST_CLUBS,
  plainClub,
  relabellings,
  rowProblem,
  rowsOf,
  type BagRow,
  type Relabelling,
} from '../../model/bag';
import { clubName, clubTitle, PUTTER, usualClubs } from '../../model/clubs';
import { counted } from '../../model/format';
import type { Profile } from '../../model/players';
import type { Club, ServerInfo } from '../../model/wire';
import { notify, notifyFailure } from '../../state/notice';
import { changeProfile } from '../../state/player-commands';
import { isBlocked, runOnce } from '../../state/repeat-guard';
import { controlsAnyBay } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { Select } from '../controls/select';
import { RelabelOffer } from './relabel-offer';

interface Draft {
  rows: BagRow[];
  /** The saved bag that the rows began from, as JSON. */
  base: string;
}

/** Each player's unsaved bag, so that a look at another player loses nothing. */
const drafts = signal<ReadonlyMap<string, Draft | undefined>>(new Map());

interface RowProps {
  row: BagRow;
  kinds: Club[];
  problem: string | undefined;
  onChange: (change: Partial<BagRow>) => void;
  onRemove: () => void;
}

function Row({ row, kinds, problem, onChange, onRemove }: RowProps) {
  const title = clubTitle({ club: row.club, club_label: row.label });
  const field = (key: 'label' | 'loft' | 'model', name: string) => (
    <input
      type="text"
      class={`bag-${key}`}
      aria-label={name}
      placeholder={name}
      inputMode={key === 'loft' ? 'decimal' : undefined}
      maxLength={LONGEST_LABEL}
      autocomplete="off"
      value={row[key]}
      onInput={(event) => onChange({ [key]: event.currentTarget.value })}
    />
  );
  return (
    <div class="bag-row" role="group" aria-label={title}>
      <Select
        bare
        label="Kind"
        options={kinds.map((code) => [code, clubName(code)])}
        chosen={row.club}
        onChoose={(club) => onChange({ club })}
      />
      {field('label', 'Label')}
      {field('loft', 'Loft')}
      {field('model', 'Model')}
      {controlsAnyBay.value && (
        <button class="quiet" aria-label={`Remove ${title}`} onClick={onRemove}>
          <Icon name="delete" />
        </button>
      )}
      {problem && <p class="failure">{problem}</p>}
    </div>
  );
}

/** A player's own clubs. Nothing changes until the bag is saved. */
export function BagEditor({ profile, info }: { profile: Profile; info: ServerInfo }) {
  const [offers, setOffers] = useState<Relabelling[]>([]);
  const saved = JSON.stringify(profile.bag);
  const draft = drafts.value.get(profile.name);
  const rows = draft?.rows ?? rowsOf(profile.bag);
  const problems = rows.map((row) => rowProblem(row, rows));
  const busy = isBlocked('save_bag');
  const overtaken = draft !== undefined && draft.base !== saved && !busy;

  // The footer comes up with the first change, and must not cover the field that is being typed in.
  const unsaved = draft !== undefined;
  useLayoutEffect(() => {
    if (unsaved) document.querySelector('.bag-rows :focus')?.scrollIntoView({ block: 'nearest' });
  }, [unsaved]);

  const setDraft = (next: Draft | undefined) => (drafts.value = new Map(drafts.value).set(profile.name, next));
  const setRows = (next: BagRow[]) => setDraft({ rows: next, base: draft?.base ?? saved });
  const add = (club: Club) => {
    const row = { id: Math.max(-1, ...rows.map(({ id }) => id)) + 1, club, label: '', loft: '', model: '' };
    const shorter = rows.findIndex((other) => info.clubs.indexOf(other.club) > info.clubs.indexOf(club));
    const place = shorter < 0 ? rows.length : shorter;
    setRows([...rows.slice(0, place), row, ...rows.slice(place)]);
  };
  const save = () =>
    runOnce('save_bag', () =>
      changeProfile(profile, { bag: bagOf(rows, info.clubs), revision: profile.revision }).then(() => {
        // What was typed while the bag was being saved is kept.
        if (drafts.value.get(profile.name) === draft) setDraft(undefined);
        setOffers((before) => [...before, ...relabellings(rows)]);
        notify('Bag saved', `${profile.name} has ${counted(rows.length, 'club')}.`, 'done');
      }, notifyFailure('Bag not saved')),
    );

  return (
    <section class="card bag-editor" aria-label="Bag">
      <header>
        <h2>Bag {rows.length > 0 && <small>{counted(rows.length, 'club')}</small>}</h2>
        <p class="hint">
          {rows.length > 0
            ? 'The monitor is told a club’s kind. A label, such as “Old driver” or “54°”, keeps two of a kind apart in every figure.'
            : 'With a bag, the remote shows this player’s own clubs, and two drivers or four wedges each get their own figures.'}
        </p>
      </header>
      {rows.length > 0 && (
        <fieldset class="bag-rows" disabled={!controlsAnyBay.value}>
          <div class="bag-row label" aria-hidden="true">
            <span>Kind</span>
            <span>Label</span>
            <span>Loft, °</span>
            <span>Model</span>
          </div>
          {rows.map((row, index) => (
            <Row
              key={row.id}
              row={row}
              kinds={info.clubs}
              problem={problems[index]}
              onChange={(change) => setRows(rows.map((other) => (other === row ? { ...row, ...change } : other)))}
              onRemove={() => setRows(rows.filter((other) => other !== row))}
            />
          ))}
        </fieldset>
      )}
      {controlsAnyBay.value && (
        <div class="row">
          {rows.length === 0 && (
            <button class="primary" onClick={() => setRows(rowsOf(usualClubs(info, PUTTER).map(plainClub)))}>
              Start from a standard set
            </button>
          )}
          {rows.length < MOST_CLUBS && (
            <Select<Club | ''>
              key={rows.length}
              bare
              label="Add a club"
              options={[['', 'Add a club…'], ...info.clubs.map((code): [Club, string] => [code, clubName(code)])]}
              chosen=""
              onChoose={(club) => club && add(club)}
            />
          )}
        </div>
      )}
      <footer>
        {offers.map((offer) => (
          <RelabelOffer
            key={JSON.stringify(offer)}
            player={profile.name}
            offer={offer}
            onClose={() => setOffers((before) => before.filter((other) => other !== offer))}
          />
        ))}
        {draft && (
          <div class="callout" data-tone={overtaken ? 'wait' : undefined}>
            <div role="status">
              {overtaken && 'This bag was changed on another screen. Saving replaces that change. '}
              {problems.some(Boolean) ? 'Mend the marked clubs to save the bag.' : 'Your changes are not saved yet.'}
            </div>
            <button onClick={() => setDraft(undefined)}>Discard</button>
            <button class="primary" disabled={problems.some(Boolean)} aria-disabled={busy} onClick={save}>
              Save the bag
            </button>
          </div>
        )}
      </footer>
    </section>
  );
}
