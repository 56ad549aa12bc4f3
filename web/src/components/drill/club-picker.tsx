import { clubKey, clubMark, clubTitle, type OfferedClub } from '../../model/clubs';

interface Props {
  offered: OfferedClub[];
  chosen: OfferedClub[];
  onChange: (chosen: OfferedClub[]) => void;
}

/** Any number of a bag's clubs. */
export function ClubPicker({ offered, chosen, onChange }: Props) {
  const has = (club: OfferedClub) => chosen.some((other) => clubKey(other) === clubKey(club));
  const toggle = (club: OfferedClub) => onChange(offered.filter((other) => (other === club) !== has(other)));
  return (
    <fieldset>
      <legend>Clubs</legend>
      <div class="choices clubs" style={{ '--columns': 6 }}>
        {offered.map((club) => (
          <button
            key={clubKey(club)}
            aria-pressed={has(club)}
            aria-label={clubTitle(club)}
            onClick={() => toggle(club)}
          >
            {clubMark(club.club)}
            {club.club_label && (
              <small>
                <bdi>{club.club_label}</bdi>
              </small>
            )}
          </button>
        ))}
        <button class="quiet" onClick={() => onChange(chosen.length > 0 ? [] : offered)}>
          {chosen.length > 0 ? 'None' : 'All'}
        </button>
      </div>
    </fieldset>
  );
}
