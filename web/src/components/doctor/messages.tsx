import { useRef } from 'preact/hooks';
import { keepRows, messageWords, type MonitorMessage, type Row } from '../../model/doctor';
import { sentence } from '../../model/format';
import { units } from '../../state/preferences';
import { Icon } from '../controls/icon';

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });

function Exchange({ message }: { message: MonitorMessage }) {
  const { time, count, raw, verdict, reply } = message;
  return (
    <details>
      <summary>
        <Icon name="next" />
        <time dateTime={time}>{CLOCK.format(new Date(time))}</time>
        <span class="chip" data-verdict={verdict}>
          {sentence(verdict)}
        </span>
        <span class="words">
          {messageWords(message, units.value)} {count > 1 && <span class="note">×{count.toLocaleString('en-GB')}</span>}
        </span>
      </summary>
      <dl>
        <dt class="label">Sent</dt>
        <dd>
          <pre>{raw}</pre>
        </dd>
        <dt class="label">Reply</dt>
        <dd>{reply ? <pre>{reply}</pre> : <span class="note">None</span>}</dd>
      </dl>
    </details>
  );
}

/** What a monitor sent, the newest first. Each row opens to the raw text and its reply. */
export function Messages({ messages }: { messages: MonitorMessage[] }) {
  const rows = useRef<Row[]>([]);
  rows.current = keepRows(messages, rows.current);
  if (messages.length === 0) return <p class="note">No message has come.</p>;
  return (
    <ol class="messages" aria-label="Messages">
      {rows.current.map((row) => (
        <li key={row.key}>
          <Exchange message={row} />
        </li>
      ))}
    </ol>
  );
}
