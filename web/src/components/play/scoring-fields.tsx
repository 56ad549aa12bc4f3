import type { Format } from '../../model/course';
import { FORMATS } from '../../model/formats';
import type { Scoring } from '../../model/play';
import { Select, type Option } from '../controls/select';

const MOST_OVER_PAR = 20;
const WORST_SCORES = Array.from({ length: MOST_OVER_PAR }, (_, index): Option<number> => [
  index + 1,
  `Par + ${index + 1}`,
]);

interface Props {
  scoring: Scoring;
  /** By default, all. */
  formats?: Format[];
  onChange: (scoring: Scoring) => void;
}

/** The format, gross or net, and the worst score on a hole if `scoring` has one. */
export function ScoringFields({ scoring, formats = Object.keys(FORMATS) as Format[], onChange }: Props) {
  const { format, net, max_over_par } = scoring;
  return (
    <div class="scoring-fields">
      <Select
        label="Format"
        options={formats.map((option) => [option, FORMATS[option].name])}
        chosen={format}
        onChoose={(chosen) => onChange({ ...scoring, format: chosen })}
      />
      <Select
        label="Scoring"
        options={[
          [false, 'Gross'],
          [true, 'Net'],
        ]}
        chosen={net}
        onChoose={(chosen) => onChange({ ...scoring, net: chosen })}
      />
      {max_over_par !== undefined && (
        <Select
          label="Worst score"
          options={WORST_SCORES}
          chosen={max_over_par}
          onChoose={(chosen) => onChange({ ...scoring, max_over_par: chosen })}
        />
      )}
      {(format !== 'stroke' || net) && (
        <p class="hint">
          {FORMATS[format].rule} {net && 'A handicap is the strokes for the holes played; +2 gives two back.'}
        </p>
      )}
    </div>
  );
}
