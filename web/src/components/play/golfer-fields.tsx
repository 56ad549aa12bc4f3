import type { ComponentChildren } from 'preact';
import type { Course } from '../../model/course';
import type { Golfer } from '../../model/play';
import { findProfile, sameName } from '../../model/players';
import type { Hand } from '../../model/wire';
import { profiles, recentProfiles } from '../../state/players';
import { Icon } from '../controls/icon';
import { Select, type Option } from '../controls/select';
import { PlayerPicker } from '../players/player-picker';

const standIn = (index: number) => `Player ${index + 1}`;

interface Props {
  golfer: Golfer;
  index: number;
  course: Course | null;
  /** The names of those who are in the round already. */
  others?: string[];
  onChange: (golfer: Golfer) => void;
  children?: ComponentChildren;
}

export const teesOf = (course: Course | null) =>
  [...new Set(course?.holes.flatMap((hole) => hole.tees.map(({ name }) => name)))].filter(Boolean);

const teeCalled = (course: Course | null, name = '') => teesOf(course).find((tee) => sameName(tee, name));
const usualTee = ({ name }: Golfer, course: Course | null) => teeCalled(course, findProfile(profiles.value, name)?.tee);

/** The golfer on the tee that was chosen, or else on their usual one, as far as this course has them. */
export const onCourse = (golfer: Golfer, course: Course | null): Golfer => ({
  ...golfer,
  tee: teeCalled(course, golfer.tee) ?? usualTee(golfer, course),
});

export function GolferFields({ golfer, index, course, others = [], onChange, children }: Props) {
  const tees = teesOf(course).map((tee): Option<string | undefined> => [tee, tee]);
  return (
    <div class="golfer" role="group" aria-label={standIn(index)}>
      <PlayerPicker
        label="Name"
        chosen={golfer.name}
        nobody="A guest with no name"
        placeholder={standIn(index)}
        except={others}
        bare
        compact
        keepTyped
        onChoose={(name, profile) => onChange(profile ? { name, hand: profile.hand } : { ...golfer, name })}
      />
      <Select<Hand>
        bare
        label="Hand"
        options={[
          ['RH', 'Right'],
          ['LH', 'Left'],
        ]}
        chosen={golfer.hand}
        onChoose={(hand) => onChange({ ...golfer, hand })}
      />
      {tees.length > 1 && (
        <Select<string | undefined>
          bare
          label="Tee"
          // The server takes no tee to mean the usual one, so a player who has one must name any other.
          options={usualTee(golfer, course) ? tees : [[undefined, 'Longest tee'], ...tees]}
          chosen={onCourse(golfer, course).tee}
          onChoose={(tee) => onChange({ ...golfer, tee })}
        />
      )}
      {children}
    </div>
  );
}

const MOST_SUGGESTED = 3;

/** Recent players who are not among `names`, each of whom joins with one tap. */
export function SuggestedGolfers({ names, onAdd }: { names: string[]; onAdd: (golfer: Golfer) => void }) {
  const absent = recentProfiles.value.filter(({ name }) => !names.some((other) => sameName(other, name)));
  return (
    <>
      {absent.slice(0, MOST_SUGGESTED).map(({ name, hand }) => (
        <button
          key={name}
          class="suggested"
          aria-label={`Add ${name}`}
          onClick={({ detail: clicks }) => clicks < 2 && onAdd({ name, hand })}
        >
          <Icon name="plus" />
          <bdi>{name}</bdi>
        </button>
      ))}
    </>
  );
}
