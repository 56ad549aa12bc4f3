import { useState } from 'preact/hooks';
import { playersApi } from '../../client/players';
import { counted, dayWords } from '../../model/format';
import { findProfile, LONGEST_NAME, sameName, tidyName, type Profile } from '../../model/players';
import { playersLink } from '../../state/address';
import { chosenName, showPlayer } from '../../state/chosen-player';
import { notifyFailure } from '../../state/notice';
import { profiles, putProfile, useProfileSearch } from '../../state/players';
import { isBlocked, runOnce } from '../../state/repeat-guard';
import { controlsAnyBay } from '../../state/server-state';
import { Icon } from '../controls/icon';

const MOST_ROWS = 100;

export function Initial({ name }: { name: string }) {
  return (
    <span class="initial" aria-hidden="true">
      {/[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '?'}
    </span>
  );
}

export const lastPlayedWords = ({ last }: Profile): string => (last ? `Last played ${dayWords(last)}` : 'No shots yet');

function Row({ profile }: { profile: Profile }) {
  const { name } = profile;
  const open = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showPlayer(name);
  };
  return (
    <li>
      <a href={playersLink(name)} aria-current={sameName(name, chosenName.value ?? '')} onClick={open}>
        <Initial name={name} />
        <span>
          <b>
            <bdi>{name}</bdi>
          </b>
          <small>{lastPlayedWords(profile)}</small>
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}

/** Every player, the most recently active first, under one field that finds a name or adds it. */
export function PlayerList() {
  const [text, setText] = useState('');
  const typed = tidyName(text);
  const found = useProfileSearch(typed);
  const exact = findProfile(found, typed);
  const addable = controlsAnyBay.value && typed !== '' && !exact;
  const show = ({ name }: Profile) => {
    setText('');
    showPlayer(name);
  };
  const add = () =>
    runOnce('add_profile', () =>
      playersApi.add({ name: typed }).then((added) => {
        putProfile(added);
        show(added);
      }, notifyFailure('Player not added')),
    );
  // Enter adds a name only if it finds nobody, since it may be the start of a name that exists.
  const submit = (event: Event) => {
    event.preventDefault();
    const only = exact ?? (found.length === 1 ? found[0] : undefined);
    if (typed && only) show(only);
    else if (addable && found.length === 0) add();
  };
  const label = controlsAnyBay.value ? 'Find or add a player' : 'Find a player';
  return (
    <section class="card player-list" aria-label="All players">
      <form onSubmit={submit}>
        <input
          type="text"
          aria-label={label}
          placeholder={label}
          value={text}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          autocapitalize="words"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </form>
      {addable && (
        <button class="primary" aria-disabled={isBlocked('add_profile')} onClick={add}>
          <Icon name="plus" />
          <span>
            Add <bdi>{typed}</bdi>
          </span>
        </button>
      )}
      <ul>
        {found.slice(0, MOST_ROWS).map((profile) => (
          <Row key={profile.name} profile={profile} />
        ))}
      </ul>
      {found.length > MOST_ROWS && (
        <p class="hint">These are the latest {counted(MOST_ROWS, 'player')}. Type to find another.</p>
      )}
      {found.length === 0 && profiles.value.length > 0 && <p class="hint">Nobody has that name.</p>}
    </section>
  );
}
