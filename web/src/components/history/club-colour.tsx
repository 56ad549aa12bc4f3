import { computed } from '@preact/signals';
import { clubLabel } from '../../model/history';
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
export const ownClubs = computed(() =>
  (server.value?.clubs ?? []).filter((code) => shown.value?.overview.clubs.some(({ club }) => club === code)),
);

export function clubColour(club: string | null | undefined): string {
  return COLOURS[ownClubs.value.findIndex((code) => code === club) % COLOURS.length] ?? NO_CLUB;
}

export function ClubTag({ club }: { club: string | null | undefined }) {
  return (
    <span class="club-tag" style={{ '--club': clubColour(club) }}>
      {clubLabel(club)}
    </span>
  );
}
