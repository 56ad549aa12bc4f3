import type { ComponentChildren } from 'preact';
import type { Course } from '../../model/course';
import { Choice } from '../controls/choice';
import { Select } from '../controls/select';

type Stretch = 'All' | 'Front nine' | 'Back nine' | 'Other';

/** The holes that are wished for, on whatever course. `first` is an index, and it and `count` are for `Other`. */
export interface HoleRun {
  stretch: Stretch;
  first: number;
  count: number;
}

export const ALL_HOLES: HoleRun = { stretch: 'All', first: 0, count: 1 };

const numbersOf = (course: Course | null) => course?.holes.map(({ number }) => number) ?? [];

const stretchesOf = (numbers: number[]): Stretch[] =>
  numbers.length > 9 ? ['All', 'Front nine', 'Back nine', 'Other'] : ['All', 'Other'];

function fitted({ stretch, first, count }: HoleRun, numbers: number[]): HoleRun {
  return {
    stretch: stretchesOf(numbers).includes(stretch) ? stretch : 'All',
    first: first < numbers.length ? first : 0,
    count: Math.min(count, numbers.length),
  };
}

/** The numbers of a run's holes, or undefined for all. A run goes on from the last hole to the first. */
export function holesOf(run: HoleRun, course: Course | null): number[] | undefined {
  const numbers = numbersOf(course);
  const { stretch, first, count } = fitted(run, numbers);
  return {
    All: undefined,
    'Front nine': numbers.slice(0, 9),
    'Back nine': numbers.slice(9, 18),
    Other: [...numbers, ...numbers].slice(first, first + count),
  }[stretch];
}

interface Props {
  run: HoleRun;
  course: Course | null;
  onChange: (run: HoleRun) => void;
  /** What stands beside the choice of holes. */
  children: ComponentChildren;
}

export function HoleFields({ run: wished, course, onChange, children }: Props) {
  const numbers = numbersOf(course);
  const run = fitted(wished, numbers);
  return (
    <div class="rules holes-and-pins">
      <div class="hole-run">
        <Choice
          label="Holes"
          options={stretchesOf(numbers)}
          chosen={run.stretch}
          onChoose={(stretch) => onChange({ ...wished, stretch })}
        />
        {run.stretch === 'Other' && (
          <>
            <Select
              label="First hole"
              options={numbers.map((number, index) => [index, String(number)])}
              chosen={run.first}
              onChoose={(first) => onChange({ ...run, first })}
            />
            <Select
              label="How many"
              options={numbers.map((_, index) => [index + 1, String(index + 1)])}
              chosen={run.count}
              onChoose={(count) => onChange({ ...run, count })}
            />
          </>
        )}
      </div>
      {children}
    </div>
  );
}
