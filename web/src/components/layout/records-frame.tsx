import type { ComponentChildren } from 'preact';
import { seesHistory } from '../../state/privacy';
import { server } from '../../state/server-state';
import { Dialogs } from '../dialogs/dialogs';
import { TokenForm } from '../status/token-form';
import { ViewHeader, type HeaderProps } from './view-header';

/** The frame of the views of stored shots. It asks for a token where history is private. */
export function RecordsFrame({ children, ...header }: HeaderProps & { children: ComponentChildren }) {
  return (
    <main class={`history ${header.title.toLowerCase()}-view`}>
      <ViewHeader {...header} />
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
