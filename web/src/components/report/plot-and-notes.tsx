import type { ComponentChildren } from 'preact';
import type { Unit } from '../../model/units';
import { notesOf } from '../../state/report-notes';
import type { Size } from '../charts/use-size';

/** In pixels on paper. */
const PLOT_WIDTH = { alone: 700, besideNotes: 320 };

interface Props {
  report: string;
  height: number;
  unit: Unit;
  plot: (size: Size) => ComponentChildren;
}

/** The shots from above. The coach's notes share their row, so that writing some seldom adds a page. */
export function PlotAndNotes({ report, height, unit, plot }: Props) {
  const notes = notesOf(report).trim();
  return (
    <div class="plot-and-notes">
      <section>
        <h2>Where they landed</h2>
        {plot({ width: notes ? PLOT_WIDTH.besideNotes : PLOT_WIDTH.alone, height, em: 11 })}
        <p class="note">From above, in {unit}. An ellipse holds 80% of its shots.</p>
      </section>
      {notes && (
        <section class="coach-notes">
          <h2>Coach’s notes</h2>
          <p dir="auto">{notes}</p>
        </section>
      )}
    </div>
  );
}
