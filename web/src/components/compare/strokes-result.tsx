import type { Strokes } from '../../model/comparison';
import { counted, fixed, signed } from '../../model/format';
import { IntervalBar, VerdictFlag } from './interval';

/** What the difference comes to over a round. */
export function StrokesResult({ strokes }: { strokes: Strokes }) {
  const { a, b, difference, low, high, verdict, text, rounds, course_name, tee } = strokes;
  return (
    <div class="headline strokes-result">
      <p>
        <b>{signed(difference, 1)} strokes a round with B</b>{' '}
        <span class="note">
          {signed(low, 1)} to {signed(high, 1)}
        </span>{' '}
        <VerdictFlag verdict={verdict} />
      </p>
      <IntervalBar {...strokes} />
      <p>{text}</p>
      <p class="note">
        A averages {fixed(a, 1)} and B {fixed(b, 1)}, over {counted(rounds, 'round')} each of <bdi>{course_name}</bdi>{' '}
        from the <bdi>{tee}</bdi> tee.
      </p>
    </div>
  );
}
