import type { ComponentChildren } from 'preact';
import type { Course } from '../../model/course';
import type { Golfer } from '../../model/play';
import type { Hand } from '../../model/wire';
import { Select } from '../controls/select';

const standIn = (index: number) => `Player ${index + 1}`;

interface Props {
  golfer: Golfer;
  index: number;
  course: Course | null;
  onChange: (golfer: Golfer) => void;
  children: ComponentChildren;
}

export function GolferFields({ golfer, index, course, onChange, children }: Props) {
  const tees = [...new Set(course?.holes.flatMap((hole) => hole.tees.map(({ name }) => name)))].filter(Boolean);
  return (
    <div class="golfer" role="group" aria-label={standIn(index)}>
      <input
        type="text"
        aria-label="Name"
        placeholder={standIn(index)}
        maxLength={40}
        autocomplete="off"
        value={golfer.name}
        onInput={(event) => onChange({ ...golfer, name: event.currentTarget.value })}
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
          options={[[undefined, 'Longest tee'], ...tees.map((tee): [string, string] => [tee, tee])]}
          chosen={tees.find((tee) => tee === golfer.tee)}
          onChoose={(tee) => onChange({ ...golfer, tee })}
        />
      )}
      {children}
    </div>
  );
}
