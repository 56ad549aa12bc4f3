import { useState } from 'preact/hooks';
import { deliveriesOf, mostHitClub } from '../../model/club-delivery';
import { clubKey, clubTitle } from '../../model/clubs';
import type { ClubStats, Stats } from '../../model/history';
import { FaceAndPathFigures } from '../club/face-and-path';
import {
  CLUB_COLUMNS,
  EstimateKey,
  FigureTable,
  filledColumns,
  FLIGHT_COLUMNS,
  hasEstimates,
} from '../club/figure-table';
import { ImpactMap } from '../club/impact-map';
import { Choice } from '../controls/choice';
import { Select } from '../controls/select';
import { clubColour, ClubTag } from './club-colour';
import { Section } from '../layout/section';

const SOURCES = ['measured', 'estimated'] as const;
type Source = (typeof SOURCES)[number];

interface Props {
  clubs: ClubStats[];
  stats: Stats;
}

function Pictures({ clubs, stats }: Props) {
  const [wishedClub, setWishedClub] = useState<string>();
  const [wishedSource, setWishedSource] = useState<Source>('measured');
  const club = clubs.find((one) => clubKey(one) === wishedClub) ?? mostHitClub(clubs);
  if (!club) return null;
  const deliveries = deliveriesOf(stats, club);
  const sources = SOURCES.filter((one) => deliveries[one].length > 0);
  const source = sources.includes(wishedSource) ? wishedSource : sources[0];
  return (
    <div class="club-pictures" style={{ '--club': clubColour(club) }}>
      <div class="picture-choices">
        <Select
          label="Face and path of"
          options={clubs.map((one) => [clubKey(one), clubTitle(one)])}
          chosen={clubKey(club)}
          onChoose={setWishedClub}
        />
        {sources.length > 1 && (
          <Choice
            label="Shots that are"
            options={sources}
            chosen={source}
            name={(one) => `${one === 'measured' ? 'Measured' : 'Estimated'} (${deliveries[one].length})`}
            onChoose={setWishedSource}
          />
        )}
      </div>
      {source ? (
        <FaceAndPathFigures shots={deliveries[source]} hand={deliveries.hand} />
      ) : (
        <p class="note">
          These shots have no face and path. That takes a monitor which measures the club, or a full shot with measured
          spin.
        </p>
      )}
      {deliveries.impacts.length > 0 && <ImpactMap impacts={deliveries.impacts} />}
    </div>
  );
}

export function ClubFigures({ clubs, stats }: Props) {
  return (
    <Section title="Launch and club" note="Average ± standard deviation. L and R are left and right, for either hand.">
      <FigureTable
        label="Figures of each club"
        clubs={clubs}
        columns={filledColumns([...FLIGHT_COLUMNS, ...CLUB_COLUMNS], clubs)}
        heading={(club) => <ClubTag of={club} />}
      />
      {hasEstimates(clubs) && <EstimateKey />}
      <Pictures clubs={clubs} stats={stats} />
    </Section>
  );
}
