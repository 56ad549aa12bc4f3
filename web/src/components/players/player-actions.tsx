import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../client/http';
import { playersApi } from '../../client/players';
import { findProfile, LONGEST_NAME, sameName, tidyName, type Profile } from '../../model/players';
import { showPlayer } from '../../state/chosen-player';
import { notify, notifyFailure } from '../../state/notice';
import { changeProfile, downloadPlayer, erasePlayer, mergePlayer } from '../../state/player-commands';
import { profiles } from '../../state/players';
import { isBlocked, runOnce } from '../../state/repeat-guard';
import { controlsVenue } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { Question } from '../settings/question';
import { PlayerPicker } from './player-picker';

function Action({ hint, children }: { hint: string; children: ComponentChildren }) {
  return (
    <div class="setting">
      {children}
      <p class="hint">{hint}</p>
    </div>
  );
}

/** If another player already has the new name, `onTaken` is called with that player's name. */
function Rename({ profile, onTaken }: { profile: Profile; onTaken: (name: string) => void }) {
  const [draft, setDraft] = useState(profile.name);
  const name = tidyName(draft);
  const rename = async () => {
    try {
      const renamed = await changeProfile(profile, { name });
      showPlayer(renamed.name, true);
      notify('Renamed', `${profile.name} is now ${renamed.name}.`, 'done');
    } catch (error) {
      const clash = error instanceof Refusal && error.status === 409 && !sameName(name, profile.name);
      const other = clash ? findProfile((await playersApi.list(name)).profiles, name) : undefined;
      if (!other) throw error;
      onTaken(other.name);
    }
  };
  const submit = (event: Event) => {
    event.preventDefault();
    runOnce('rename', () => rename().catch(notifyFailure('Not renamed')));
  };
  return (
    <form class="setting" onSubmit={submit}>
      <label class="label" for="player-name">
        Name
      </label>
      <div class="typed">
        <input
          id="player-name"
          type="text"
          value={draft}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button disabled={!name || name === profile.name} aria-disabled={isBlocked('rename')}>
          Rename
        </button>
      </div>
      <p class="hint">The new name goes onto all their shots and cards.</p>
    </form>
  );
}

/** Renames, merges, downloads and erases a player. All but the download need control of every bay. */
export function PlayerActions({ profile }: { profile: Profile }) {
  const { name } = profile;
  const [merging, setMerging] = useState<{ into: string; taken?: boolean }>();
  const [erasing, setErasing] = useState(false);
  const merge = (into: string) =>
    runOnce('merge', () =>
      mergePlayer(profile, into).then((remaining) => showPlayer(remaining.name, true), notifyFailure('Not merged')),
    );
  const erase = () =>
    runOnce('erase', () => erasePlayer(profile).then(() => showPlayer(undefined, true), notifyFailure('Not erased')));
  const download = () => runOnce('download', () => downloadPlayer(profile).catch(notifyFailure('Not downloaded')));
  return (
    <section class="card player-actions" aria-label="Name and data">
      <h2>Name and data</h2>
      {controlsVenue.value && (
        <Rename key={name} profile={profile} onTaken={(into) => setMerging({ into, taken: true })} />
      )}
      {controlsVenue.value && profiles.value.length > 1 && (
        <Action hint="For one person who has played under two names.">
          <PlayerPicker
            label="Merge into"
            chosen={undefined}
            placeholder={isBlocked('merge') ? 'Merging…' : 'Find the other player'}
            compact
            knownOnly
            except={[name]}
            onChoose={(into) => setMerging({ into })}
          />
        </Action>
      )}
      <Action hint="Their profile, shots, rounds and games, as one JSON file.">
        <button aria-disabled={isBlocked('download')} onClick={download}>
          <Icon name="download" />
          Download their data
        </button>
      </Action>
      {controlsVenue.value ? (
        <Action hint="Removes their shots, cards and name for good.">
          <button class="erase" aria-disabled={isBlocked('erase')} onClick={() => setErasing(!isBlocked('erase'))}>
            <Icon name="delete" />
            {isBlocked('erase') ? 'Erasing…' : 'Erase this player'}
          </button>
        </Action>
      ) : (
        <p class="lock-reason">
          <Icon name="lock" />
          Renaming, merging and erasing need control of every bay.
        </p>
      )}
      {merging && (
        <Question
          title={`Merge ${name} into ${merging.into}?`}
          action="Merge"
          onYes={() => merge(merging.into)}
          onClose={() => setMerging(undefined)}
        >
          {merging.taken && `There is already a player called ${merging.into}. `}
          Merging gives <bdi>{merging.into}</bdi> all of <bdi>{name}</bdi>’s shots and cards, and the clubs that their
          own bag lacks. It cannot be undone.
        </Question>
      )}
      {erasing && (
        <Question title={`Erase ${name}?`} action="Erase for good" onYes={erase} onClose={() => setErasing(false)}>
          Their shots, cards, raw messages and name are removed, and other people’s results stay. This cannot be undone.
          Backups made before now still hold them, until you delete those in Settings.
        </Question>
      )}
    </section>
  );
}
