import { clubName } from '../../model/clubs';
import { counted, momentWords } from '../../model/format';
import { playerLabel } from '../../model/history';
import { choosePlayer, leaveOutMishits, mishitIds, narrow, switchMishits, type Shown } from '../../state/history';
import { Select, type Option } from '../controls/select';
import { ownClubs } from './club-colour';

/** "All", and then the values. The chosen one stays although its last shot has gone. */
function options<Value>(all: string, values: Value[], chosen: Value | undefined, name: (value: Value) => string) {
  const listed = chosen === undefined || values.includes(chosen) ? values : [chosen, ...values];
  return [[undefined, all], ...listed.map((value) => [value, name(value)])] as Option<Value | undefined>[];
}

export function Filters({ filter, players, overview }: Shown) {
  const sessions = new Map(
    overview.sessions.map(({ session, start, count }) => [
      session,
      `${momentWords(start)} · ${counted(count, 'shot')}`,
    ]),
  );
  return (
    <div class="filters">
      <Select
        label="Player"
        options={options('All players', players, filter.player, playerLabel)}
        chosen={filter.player}
        onChoose={choosePlayer}
      />
      <Select
        label="Club"
        options={options('All clubs', ownClubs.value, filter.club, clubName)}
        chosen={filter.club}
        onChoose={(club) => narrow({ club })}
      />
      <Select
        label="Session"
        options={options('All sessions', [...sessions.keys()], filter.session, (id) => sessions.get(id) ?? 'No shots')}
        chosen={filter.session}
        onChoose={(session) => narrow({ session })}
      />
      <label class="switch">
        <input
          type="checkbox"
          role="switch"
          checked={leaveOutMishits.value}
          onChange={(event) => switchMishits(event.currentTarget.checked)}
        />
        Leave out likely mishits ({mishitIds.value.size})
      </label>
    </div>
  );
}
