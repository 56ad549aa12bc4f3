import { useEffect } from 'preact/hooks';
import { Icon } from '../components/controls/icon';
import { Dialogs } from '../components/dialogs/dialogs';
import { BagEditor } from '../components/players/bag-editor';
import { HandicapCard } from '../components/players/handicap-card';
import { PlayerActions } from '../components/players/player-actions';
import { PlayerList } from '../components/players/player-list';
import { ProfileCard } from '../components/players/profile-card';
import { TokenForm } from '../components/status/token-form';
import { ViewHeader } from '../components/layout/view-header';
import { findProfile } from '../model/players';
import type { ServerInfo } from '../model/wire';
import { chosenName, followChosenName, showPlayer } from '../state/chosen-player';
import { loadProfiles, profiles, profilesFailure, profilesLoaded, useProfileSearch } from '../state/players';
import { seesEveryone, seesHistory } from '../state/privacy';
import { useRenames } from '../state/renamed-players';
import { controlsAnyBay, server } from '../state/server-state';

function Chosen({ info }: { info: ServerInfo }) {
  const name = chosenName.value;
  const profile = findProfile(useProfileSearch(name ?? ''), name ?? '');
  useRenames(name, (renamed) => showPlayer(renamed, true));
  const invitation = profiles.value.length > 0 ? 'Choose a player' : 'No players yet';
  return (
    <div class="chosen-player">
      <button class="quiet back" onClick={() => showPlayer(undefined)}>
        <Icon name="previous" />
        All players
      </button>
      {profile ? (
        <div class="player-cards" key={profile.name}>
          <ProfileCard profile={profile} />
          <div class="bag-and-handicap">
            <BagEditor profile={profile} info={info} />
            <HandicapCard profile={profile} />
          </div>
          <PlayerActions profile={profile} />
        </div>
      ) : (
        <section class="card no-player">
          <Icon name="players" />
          <h2>{name === undefined ? invitation : 'No such player here'}</h2>
          <p class="hint">
            {name === undefined
              ? 'Each player has a hand, a usual tee and a bag of their own clubs, and is one tap away in any bay.'
              : 'They may have been renamed, merged or erased.'}
          </p>
        </section>
      )}
    </div>
  );
}

function Players({ info }: { info: ServerInfo }) {
  // Reading the profiles is what starts their loading.
  void profiles.value;
  return (
    <>
      {profilesFailure.value && (
        <div class="callout" data-tone="bad" role="alert">
          <div>
            <b>Players not loaded</b>
            <p>{profilesFailure.value}</p>
          </div>
          <button onClick={() => void loadProfiles()}>Try again</button>
        </div>
      )}
      {!(controlsAnyBay.value && seesEveryone.value) && (
        <p class="lock-reason">
          <Icon name="lock" />
          {seesEveryone.value
            ? 'This display only watches. To change a player, enter the token under Settings.'
            : 'History is private here, so these are only the players who are present in this bay.'}
        </p>
      )}
      {profilesLoaded.value && (
        <div class="players-columns" data-chosen={chosenName.value !== undefined}>
          <PlayerList />
          <Chosen info={info} />
        </div>
      )}
    </>
  );
}

/** Every player's profile and bag, and what can be done with their name and their data. */
export function PlayersView() {
  useEffect(followChosenName, []);
  const info = server.value;
  return (
    <main class="settings-view players-view">
      <ViewHeader title="Players" player={chosenName.value} />
      {info && seesHistory.value && <Players info={info} />}
      {info && !seesHistory.value && (
        <div class="card locked">
          <TokenForm title="Players are private" />
        </div>
      )}
      <Dialogs />
    </main>
  );
}
