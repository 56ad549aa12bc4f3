import { useState } from 'preact/hooks';
import { clubTitle } from '../../model/clubs';
import { counted, momentWords } from '../../model/format';
import { isNarrowed, playerLabel, SOURCE_NAMES, SOURCES, type Filter } from '../../model/history';
import type { Shown } from '../../state/history';
import { asked, choosePlayer, narrow } from '../../state/history-filter';
import { seenBalls, seenTags } from '../../state/history-labels';
import { seesEveryone } from '../../state/privacy';
import { Icon } from '../controls/icon';
import { LiveField } from '../controls/live-field';
import { optionsWithAll, Select } from '../controls/select';
import { ownClubs } from './club-colour';

type ClubFilter = Pick<Filter, 'club' | 'club_label'>;

function ClubSelect({ filter: { club, club_label } }: { filter: Filter }) {
  const own = ownClubs.value.map<ClubFilter>((other) => ({ ...other, club: other.club ?? undefined }));
  const found = own.find((other) => other.club === club && other.club_label === club_label);
  const chosen = club === undefined && club_label === undefined ? undefined : (found ?? { club, club_label });
  return (
    <Select
      label="Club"
      options={optionsWithAll('All clubs', own, chosen, clubTitle)}
      chosen={chosen}
      onChoose={(next) => narrow({ club: next?.club, club_label: next?.club_label })}
    />
  );
}

interface TypedProps {
  label: string;
  part: 'ball_label' | 'tag';
  suggestions: string[];
}

function TypedFilter({ label, part, suggestions }: TypedProps) {
  const [typed, setTyped] = useState<string>();
  const apply = (text: string) => {
    setTyped(undefined);
    narrow({ [part]: text.trim() || undefined });
  };
  return (
    <LiveField
      label={label}
      value={typed ?? asked.value.filter[part] ?? ''}
      placeholder="Any"
      suggestions={suggestions}
      onType={setTyped}
      onDone={apply}
    />
  );
}

export function Filters({ players, overview }: Shown) {
  const { filter } = asked.value;
  const sessions = new Map(
    overview.sessions.map(({ session, start, shots }) => [
      session,
      `${momentWords(start)} · ${counted(shots, 'shot')}`,
    ]),
  );
  return (
    <div class="filters" role="group" aria-label="Filters">
      <Select
        label="Player"
        options={optionsWithAll('All players', players, filter.player, playerLabel).slice(seesEveryone.value ? 0 : 1)}
        chosen={filter.player}
        onChoose={choosePlayer}
      />
      <ClubSelect filter={filter} />
      <Select
        label="Session"
        options={optionsWithAll(
          'All sessions',
          [...sessions.keys()],
          filter.session,
          (id) => sessions.get(id) ?? 'Earlier',
        )}
        chosen={filter.session}
        onChoose={(session) => narrow({ session })}
      />
      <TypedFilter label="Ball" part="ball_label" suggestions={seenBalls.value} />
      <TypedFilter label="Tag" part="tag" suggestions={seenTags.value} />
      <Select
        label="Source"
        options={optionsWithAll('Any', SOURCES, filter.source, (source) => SOURCE_NAMES[source])}
        chosen={filter.source}
        onChoose={(source) => narrow({ source })}
      />
      {isNarrowed(filter) && (
        <div class="filter-buttons">
          {filter.import !== undefined && (
            <button aria-pressed title="Show the other shots too" onClick={() => narrow({ import: undefined })}>
              One import <Icon name="close" />
            </button>
          )}
          {filter.drill !== undefined && (
            <button aria-pressed title="Show the other shots too" onClick={() => narrow({ drill: undefined })}>
              One drill <Icon name="close" />
            </button>
          )}
          <button onClick={() => choosePlayer(filter.player)}>Clear</button>
        </div>
      )}
    </div>
  );
}
