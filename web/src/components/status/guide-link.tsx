import { Icon } from '../controls/icon';

/** Opens the golfer's guide in a new tab, so that play goes on in this one. */
export function GuideLink({ button }: { button?: boolean }) {
  return (
    <a class={button ? 'button' : undefined} href="/manual#golfers" target="_blank" rel="noopener">
      {button && <Icon name="book" />}
      Guide
    </a>
  );
}
