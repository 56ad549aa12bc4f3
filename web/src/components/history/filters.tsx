import { isNarrowed, SOURCE_NAMES, SOURCES } from '../../model/history';
import type { Shown } from '../../state/history';
import { asked, choosePlayer, narrow } from '../../state/history-filter';
import { seenBalls, seenTags } from '../../state/history-labels';
import { Icon } from '../controls/icon';
import { optionsWithAll, Select } from '../controls/select';
import { ownClubs } from './club-colour';
import { ClubField, LabelField, PlayerField, SessionField } from './filter-fields';

export function Filters({ players, overview }: Shown) {
  const { filter } = asked.value;
  const clubs = ownClubs.value.map(({ club, club_label }) => ({ club: club ?? undefined, club_label }));
  return (
    <div class="filters" role="group" aria-label="Filters">
      <PlayerField players={players} chosen={filter.player} onChoose={choosePlayer} />
      <ClubField clubs={clubs} chosen={filter} onChoose={narrow} />
      <SessionField sessions={overview.sessions} chosen={filter.session} onChoose={(session) => narrow({ session })} />
      <LabelField
        label="Ball"
        suggestions={seenBalls.value}
        chosen={filter.ball_label}
        onChoose={(ball_label) => narrow({ ball_label })}
      />
      <LabelField label="Tag" suggestions={seenTags.value} chosen={filter.tag} onChoose={(tag) => narrow({ tag })} />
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
