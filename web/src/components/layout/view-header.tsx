import type { ComponentChildren } from 'preact';
import { historyLink, playersLink, practiceLink, viewLink } from '../../state/address';
import { playLink, rangeLink } from '../../state/range-link';
import { dialog } from '../../state/screen';
import { controlsVenue } from '../../state/server-state';
import { Icon, type IconName } from '../controls/icon';
import { Tool } from '../controls/tool';
import { Brand } from '../status/connect';

export function ViewLink({ href, icon, label }: { href: string; icon: IconName; label: string }) {
  const current = new URL(href, location.href).pathname === location.pathname;
  return (
    <a class="button" href={href} aria-current={current ? 'page' : undefined}>
      <Icon name={icon} />
      {label}
    </a>
  );
}

export interface HeaderProps {
  title: string;
  /** Whose records the links lead to. */
  player?: string;
  /** Where History leads, if that is more than the player's shots. */
  history?: string;
  /** Links to the venue's views, in place of the golfer's. */
  venue?: boolean;
  /** The view's own tools. */
  tools?: ComponentChildren;
}

/** The head of every view that is not a bay's: its name, its own tools, and the way to the others. */
export function ViewHeader({ title, player, history = historyLink(player), venue, tools }: HeaderProps) {
  return (
    <header class="view-header">
      <Brand />
      <h1 class="view-title">{title}</h1>
      <div class="toolbar own-tools">{tools}</div>
      <nav class="toolbar" aria-label="Views">
        <ViewLink href={rangeLink()} icon="previous" label="Range" />
        {venue ? (
          <>
            <ViewLink href={viewLink('/wall')} icon="card" label="Wall" />
            {controlsVenue.value && <ViewLink href={viewLink('/desk')} icon="clock" label="Desk" />}
            <ViewLink href={viewLink('/events')} icon="trophy" label="Events" />
          </>
        ) : (
          <>
            <ViewLink href={playLink()} icon="flag" label="Play" />
            <ViewLink href={practiceLink(player)} icon="target" label="Practice" />
            <ViewLink href={playersLink(player)} icon="players" label="Players" />
          </>
        )}
        <ViewLink href={history} icon="history" label="History" />
        <Tool
          icon="settings"
          label={location.pathname === '/settings' ? 'This display' : 'Settings'}
          onClick={() => (dialog.value = 'settings')}
        />
      </nav>
    </header>
  );
}
