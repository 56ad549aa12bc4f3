import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { historyLink } from '../../state/address';
import { playTestShot, replayHere } from '../../state/commands';
import { round } from '../../state/round';
import { dialog, meterOpen } from '../../state/screen';
import { bay, mayControl, shot } from '../../state/server-state';
import { GuideLink } from '../status/guide-link';
import { VideoTool } from '../video/swing-replay';
import { firstTap, useStrayTapGuard } from './double-tap';
import { Icon } from './icon';
import { openPlay, openPractice, StrokeTools, toggleMeter } from './play-tools';
import { Tool } from './tool';
import { BayUndo } from './undo-button';

/** Whether a menu is open. A press outside `within` closes it, and so does Escape. */
function useMenu() {
  const [open, setOpen] = useState(false);
  const within = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const onPress = ({ target }: Event) => within.current?.contains(target as Node) || setOpen(false);
    addEventListener('pointerdown', onPress, { capture: true, signal: listening.signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && setOpen(false), { signal: listening.signal });
    return () => listening.abort();
  }, [open]);
  return { open, setOpen, within };
}

interface NavigationProps {
  /** The view's own tools, which go in the menu behind More. */
  children: ComponentChildren;
  /** Is called when something is chosen that the view will show. */
  onStart?: () => void;
}

/** The places that are one tap from every view of a bay, and a menu of the rest. */
export function BayNavigation({ children, onStart }: NavigationProps) {
  const { open, setOpen, within } = useMenu();
  const more = useRef<HTMLButtonElement>(null);
  const disabled = !mayControl.value || !bay.value;
  const start = (run?: () => void) => () => {
    setOpen(false);
    onStart?.();
    run?.();
  };
  const onChosen = ({ target }: Event) => {
    if (!(target as Element).closest('button:not([data-repeats]), a')) return;
    start()();
    // The chosen tool is about to go, and a dialog gives the focus back to where it was.
    more.current?.focus();
  };
  return (
    <nav class="bay-navigation" aria-label="Tools" ref={within}>
      <div class="toolbar">
        <Tool icon="flag" label={round.value ? 'Round' : 'Play'} disabled={disabled} onClick={start(openPlay)} />
        <Tool icon="target" label="Practice" disabled={disabled} onClick={start(openPractice)} />
        <a class="button" href={historyLink(bay.value?.player || undefined)}>
          <Icon name="history" />
          History
        </a>
        <Tool
          icon="settings"
          label="Settings"
          onClick={() => {
            setOpen(false);
            dialog.value = 'settings';
          }}
        />
        <button ref={more} aria-expanded={open} onClick={firstTap(() => setOpen(!open))}>
          <Icon name="more" />
          More
        </button>
      </div>
      {open && (
        <div class="panel menu" role="group" aria-label="More" onClick={onChosen}>
          <Tool icon="meter" label="Swing meter" pressed={meterOpen.value} disabled={disabled} onClick={toggleMeter} />
          <Tool icon="play" label="Test shot" disabled={disabled} onClick={playTestShot} />
          {children}
          <GuideLink button />
        </div>
      )}
    </nav>
  );
}

/** The tools of the projector and the tiles: those of a round, over the navigation. `children` go in its menu. */
export function Toolbar({ children }: { children?: ComponentChildren }) {
  const guardTaps = useStrayTapGuard();
  return (
    <div class="panel tools" onClickCapture={guardTaps}>
      {round.value && (
        <>
          <BayUndo />
          <div class="toolbar stroke-tools">
            <StrokeTools round={round.value} />
          </div>
        </>
      )}
      <BayNavigation>
        <Tool icon="replay" label="Replay" onClick={replayHere} disabled={!shot.value?.path} />
        {children}
        <VideoTool />
        <Tool icon="keys" label="Keys" onClick={() => (dialog.value = 'help')} />
      </BayNavigation>
    </div>
  );
}
