import { render, type ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { send } from '../../client/http';
import { saveFile } from '../../client/save-file';
import { serverNow } from '../../client/server-clock';
import { momentWords } from '../../model/format';
import { branding } from '../../state/branding';
import { notifyFailure } from '../../state/notice';
import { runOnce } from '../../state/repeat-guard';
import { firstTap } from '../controls/double-tap';
import { Icon } from '../controls/icon';

interface Props {
  title: string;
  /** What is printed under the title. Empty lines are left out. */
  lines: string[];
  /** The path in the API that has the same as CSV. */
  path: string;
  /** What is printed. It is not shown on the screen. */
  children: ComponentChildren;
}

/** Puts the venue's name and logo above something, and the date below it. */
export function Sheet({ title, lines, children }: Omit<Props, 'path'>) {
  const { name, logo } = branding.value ?? {};
  return (
    <>
      <header>
        <div>
          {name && <p class="venue-name">{name}</p>}
          <h1>{title}</h1>
          {lines.filter(Boolean).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        {logo && <img src={logo} alt="" />}
      </header>
      {children}
      <footer>Printed {momentWords(new Date(serverNow()).toISOString())} · Loftwire</footer>
    </>
  );
}

/** While the component is on screen, printing gives this sheet in place of the page, from the browser's menu too. */
function usePrintedSheet(props: Props): void {
  const latest = useRef(props);
  latest.current = props;
  // Printing does not wait for a picture, so the logo is loaded ahead and held.
  const logo = branding.value?.logo;
  const held = useRef<HTMLImageElement>();
  useEffect(() => {
    held.current = logo ? Object.assign(new Image(), { src: logo }) : undefined;
  }, [logo]);
  useEffect(() => {
    const sheet = Object.assign(document.createElement('div'), { className: 'print-sheet' });
    const fill = () => {
      document.body.append(sheet);
      render(<Sheet {...latest.current} />, sheet);
    };
    addEventListener('beforeprint', fill);
    return () => {
      removeEventListener('beforeprint', fill);
      render(null, sheet);
      sheet.remove();
    };
  }, []);
}

function downloadCsv({ title, path }: Props): void {
  const download = async () => saveFile(await (await send('GET', `${path}?format=csv`)).blob(), `${title}.csv`);
  runOnce('csv', () => download().catch(notifyFailure('Not downloaded')));
}

/** The buttons that print something under the venue's name and logo, and download it as CSV. */
export function PrintAndCsv(props: Props) {
  usePrintedSheet(props);
  return (
    <>
      <button onClick={firstTap(() => print())}>
        <Icon name="print" />
        Print
      </button>
      <button aria-label="Download as CSV" onClick={() => downloadCsv(props)}>
        <Icon name="download" />
        CSV
      </button>
    </>
  );
}
