import { computed } from '@preact/signals';
import { clubKey, clubTitle, type NamedClub } from '../../model/clubs';
import { shown } from '../../state/history';
import { server } from '../../state/server-state';

/** Neighbours in this list differ most, since neighbouring clubs overlap. */
const COLOURS = [
  '#ff9a4d',
  '#5fd8ff',
  '#f7e35c',
  '#c79bff',
  '#4fe08d',
  '#ff7fb2',
  '#7f9dff',
  '#c3f06b',
  '#ff6b5e',
  '#4fd6c4',
  '#e8c39a',
  '#ee82ee',
  '#b9e2ff',
  '#c9a227',
];
const NO_CLUB = '#aebdca';

/** The player's clubs in the order of the bag, so that a filter changes no colour. */
export const ownClubs = computed<Required<NamedClub>[]>(() => {
  const codes: (string | null)[] = [...(server.value?.clubs ?? []), null];
  const found = new Map(shown.value?.overview.shots.map((spot) => [clubKey(spot), spot]));
  return [...found.values()]
    .map(({ club, club_label }) => ({ club, club_label }))
    .filter(({ club, club_label }) => club !== null || club_label !== '')
    .sort((a, b) => codes.indexOf(a.club) - codes.indexOf(b.club) || a.club_label.localeCompare(b.club_label));
});

const colours = computed(
  () => new Map(ownClubs.value.map((club, index) => [clubKey(club), COLOURS[index % COLOURS.length]])),
);

export const clubColour = (club: NamedClub): string => colours.value.get(clubKey(club)) ?? NO_CLUB;

export function ClubTag({ of }: { of: NamedClub }) {
  const title = clubTitle(of);
  return (
    <bdi class="club-tag" style={{ '--club': clubColour(of) }} title={of.club_label ? title : undefined}>
      {title}
    </bdi>
  );
}
