import { LONGEST_NAME, type Profile, type ProfileChange } from '../../model/players';
import { notify, notifyFailure } from '../../state/notice';
import { changeProfile } from '../../state/player-commands';
import { controlsAnyBay } from '../../state/server-state';
import { Choice } from '../controls/choice';
import { TextField } from '../controls/text-field';
import { Initial, lastPlayedWords } from './player-list';

/** Who a player is: their name, hand and usual tee. Each change is saved as it is made. */
export function ProfileCard({ profile }: { profile: Profile }) {
  const { name, hand, tee } = profile;
  const save = (change: ProfileChange, words: string) =>
    void changeProfile(profile, change).then(
      () => notify('Saved', `${name} ${words}.`, 'done'),
      notifyFailure('Not saved'),
    );
  return (
    <section class="card profile-card" aria-label="Profile">
      <header>
        <Initial name={name} />
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p class="hint">{lastPlayedWords(profile)}</p>
        </div>
      </header>
      <fieldset class="profile-fields" disabled={!controlsAnyBay.value}>
        <Choice
          label="Hand"
          options={['LH', 'RH'] as const}
          chosen={hand}
          name={(option) => (option === 'LH' ? 'Left' : 'Right')}
          onChoose={(option) => save({ hand: option }, `plays ${option === 'LH' ? 'left' : 'right'}-handed`)}
        />
        <TextField
          label="Usual tee"
          text={tee}
          placeholder="The longest"
          maxLength={LONGEST_NAME}
          onCommit={(typed) => save({ tee: typed }, `plays from the ${typed || 'longest'} tee`)}
        />
        <p class="hint">A round starts from this tee, such as Red, where the course has one of that name.</p>
      </fieldset>
    </section>
  );
}
