// Controls for settings that the bay's round, game or drill decides.
import type { ComponentChildren } from 'preact';
import type { BayState, Lockable } from '../../model/wire';
import { Icon } from './icon';

/** Disables the controls in it while there is a `reason`. */
export function Lock({ reason, children }: { reason: string | undefined; children: ComponentChildren }) {
  return (
    <fieldset class="lockable" disabled={reason !== undefined} title={reason}>
      {children}
    </fieldset>
  );
}

/** Says why some of a card's controls are disabled. A reason that several of them share is given once. */
export function LockReasons({ locked, settings }: { locked: BayState['locked']; settings: Lockable[] }) {
  const reasons = new Set(settings.flatMap((setting) => locked[setting] ?? []));
  return (
    <>
      {[...reasons].map((reason) => (
        <p key={reason} class="lock-reason">
          <Icon name="lock" />
          {reason}
        </p>
      ))}
    </>
  );
}
