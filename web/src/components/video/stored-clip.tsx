import { useState } from 'preact/hooks';
import { clipId } from '../../model/clips';
import type { Strike } from '../../model/wire';
import { clips } from '../../state/clips';
import { Icon } from '../controls/icon';
import { ClipPlayer } from './clip-player';

/** The video of a stored shot, if this browser has it. */
export function StoredClip({ strike }: { strike: Strike }) {
  const [open, setOpen] = useState(false);
  const clip = clips.value.find(({ id }) => id === clipId(strike));
  if (!clip) return null;
  return (
    <>
      <button aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="video" />
        {open ? 'Hide the swing' : 'Watch the swing'}
      </button>
      {open && <ClipPlayer key={clip.id} clip={clip} />}
    </>
  );
}
