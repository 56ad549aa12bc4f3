import type { ComponentChildren } from 'preact';
import { viewLink } from '../../state/address';
import { dialog } from '../../state/screen';
import { Icon, type IconName } from '../controls/icon';
import { Tool } from '../controls/tool';
import { Brand } from './connect';

export function ViewLink({ path, icon, label }: { path: string; icon: IconName; label: string }) {
  return (
    <a class="button" href={viewLink(path)}>
      <Icon name={icon} />
      {label}
    </a>
  );
}

/** The head of the desk and of Events. `children` are links to put before Settings. */
export function VenueHeader({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <header class="venue-header">
      <Brand />
      <p>{title}</p>
      <nav class="toolbar" aria-label="Tools">
        {children}
        <Tool icon="settings" label="Settings" onClick={() => (dialog.value = 'settings')} />
      </nav>
    </header>
  );
}
