import type { ComponentChildren } from 'preact';
import { seesHistory } from '../../state/privacy';
import { dialog } from '../../state/screen';
import { server } from '../../state/server-state';
import { Tool } from '../controls/tool';
import { Dialogs } from '../dialogs/dialogs';
import { Brand } from '../status/connect';
import { TokenForm } from '../status/token-form';
import { ViewLink } from '../status/venue-header';

interface Props {
  title: string;
  /** Links to put between Range and Settings. */
  links: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of the views of stored shots. It asks for a token where history is private. */
export function RecordsFrame({ title, links, children }: Props) {
  return (
    <main class={`history ${title.toLowerCase()}-view`}>
      <header>
        <Brand />
        <h1 class="view-title">{title}</h1>
        <nav class="toolbar" aria-label="Tools">
          <ViewLink path="/" icon="previous" label="Range" />
          {links}
          <Tool icon="settings" label="Settings" onClick={() => (dialog.value = 'settings')} />
        </nav>
      </header>
      {seesHistory.value
        ? children
        : server.value && (
            <section class="card private">
              <TokenForm title="History is private" />
            </section>
          )}
      <Dialogs />
    </main>
  );
}
