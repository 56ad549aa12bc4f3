import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { savePage } from '../../client/save-page';
import { notify, notifyFailure } from '../../state/notice';
import { runOnce } from '../../state/repeat-guard';
import { LONGEST_NOTES, MOST_NOTE_LINES, notesOf, notesUnsaved, writeNotes } from '../../state/report-notes';
import { firstTap } from '../controls/double-tap';
import { Icon } from '../controls/icon';
import { Sheet } from '../print/print-and-csv';

interface Props {
  /** Names the report's shots, and so its notes. */
  id: string;
  players: (string | undefined)[];
  title: string;
  lines: string[];
  /** Why it is not ready to print or save yet. */
  waitingFor?: string;
  /** Choices of what the report shows. */
  controls?: ComponentChildren;
  children: ComponentChildren;
}

/** A report as it will be printed, beside its notes and its buttons. */
export function Paper({ id, players, title, lines, waitingFor, controls, children }: Props) {
  const fieldId = useId();
  const paper = useRef<HTMLElement>(null);
  const text = notesOf(id);
  const names = players.flatMap((player) => player || []);
  const save = async () => {
    if (!paper.current) return;
    await savePage(paper.current, `${title} ${lines[0] ?? ''}`);
    notify('Report saved', 'It is one file, which opens in any browser without Loftwire.', 'done');
  };
  return (
    <div class="report-layout">
      <section class="card report-controls" aria-label="Notes and printing">
        <div class="field">
          <label class="label" for={fieldId}>
            Coach’s notes
          </label>
          <textarea
            id={fieldId}
            dir="auto"
            rows={8}
            maxLength={LONGEST_NOTES}
            value={text}
            placeholder="What went well, and what to work on"
            onInput={(event) => writeNotes(id, names, event.currentTarget.value)}
          />
          <p class={notesUnsaved.value ? 'failure' : 'note'}>
            {text.length} of {LONGEST_NOTES} characters, in up to {MOST_NOTE_LINES} lines.{' '}
            {notesUnsaved.value ? 'This browser cannot keep them, so print or save now.' : 'Kept in this browser.'}
          </p>
        </div>
        {controls}
        <div class="row">
          <button class="primary" disabled={Boolean(waitingFor)} onClick={firstTap(() => print())}>
            <Icon name="print" />
            Print
          </button>
          <button
            disabled={Boolean(waitingFor)}
            onClick={() => runOnce('save report', () => save().catch(notifyFailure('Report not saved')))}
          >
            <Icon name="download" />
            Save
          </button>
        </div>
        {waitingFor && (
          <p class="working" role="status">
            <progress aria-hidden="true" /> {waitingFor}
          </p>
        )}
      </section>
      <article class="paper" ref={paper} aria-label="Report">
        <Sheet title={title} lines={lines}>
          {children}
        </Sheet>
      </article>
    </div>
  );
}
