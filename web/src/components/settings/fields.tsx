// Controls for one saved setting each. They show the server's value, so a refused change puts them back by itself.
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { lockReason, type SettingsChange, type SettingState } from '../../model/settings';
import { useSaver, type Saver } from '../../state/settings';
import { Icon } from '../controls/icon';

/** Why a setting is disabled, or why its last change was refused. */
export function Reasons({ state, saver }: { state: SettingState; saver: Saver }) {
  const locked = lockReason(state);
  return (
    <>
      {locked && (
        <p class="lock-reason">
          <Icon name="lock" />
          {locked}
        </p>
      )}
      {saver.refusal && (
        <p class="failure" role="alert">
          <b>Not changed:</b> {saver.refusal}
        </p>
      )}
    </>
  );
}

function SavedMark({ saver }: { saver: Saver }) {
  return (
    <span class="saved-mark" role="status">
      {saver.saved && (
        <>
          <Icon name="check" />
          Saved
        </>
      )}
    </span>
  );
}

interface SwitchProps {
  label: string;
  hint: string;
  on: boolean;
  state: SettingState;
  saver: Saver;
  onSwitch: (on: boolean) => void;
}

export function SwitchSetting({ label, hint, on, state, saver, onSwitch }: SwitchProps) {
  const hintId = useId();
  return (
    <div class="setting">
      <div class="setting-name">
        <button
          class="toggle"
          role="switch"
          aria-checked={on}
          aria-describedby={hintId}
          disabled={!state.changeable}
          onClick={({ detail: clicks }) => clicks < 2 && !saver.busy && onSwitch(!on)}
        >
          <span class="track" aria-hidden="true">
            {on ? 'On' : 'Off'}
          </span>
          {label}
        </button>
        <SavedMark saver={saver} />
      </div>
      <p class="hint" id={hintId}>
        {hint}
      </p>
      <Reasons state={state} saver={saver} />
    </div>
  );
}

interface TypedProps {
  label: string;
  hint?: ComponentChildren;
  /** The server's value, as text. */
  text: string;
  state: SettingState;
  /** Turns what was typed into a change, or throws the reason why it cannot. */
  toChange: (typed: string) => SettingsChange;
  placeholder?: string;
  short?: boolean;
  /** The label of a button that saves, where a field alone would not look like a step to take. */
  action?: string;
}

/** Saves on Enter or on leaving the field. Escape drops what was typed, and news from the server never does. */
export function TypedSetting({ label, hint, text, state, toChange, placeholder, short, action }: TypedProps) {
  const id = useId();
  const saver = useSaver();
  const [draft, setDraft] = useState<string>();
  const [sent, setSent] = useState<string>();
  const commit = (event: Event) => {
    event.preventDefault();
    if (draft === undefined) return;
    setDraft(undefined);
    if (draft.trim() === text && !saver.busy) return;
    setSent(draft);
    void saver.save(() => toChange(draft.trim()));
  };
  return (
    <form class="setting" onSubmit={commit}>
      <div class="setting-name">
        <label class="label" for={id}>
          {label}
        </label>
        <SavedMark saver={saver} />
      </div>
      <div class="typed" data-short={short}>
        <input
          id={id}
          type="text"
          value={draft ?? (saver.busy ? sent : text)}
          placeholder={placeholder}
          disabled={!state.changeable}
          aria-describedby={hint ? `${id}-hint` : undefined}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="done"
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={({ key }) => key === 'Escape' && setDraft(undefined)}
          // Looking something up in another window must not save half an address.
          onBlur={(event) => document.hasFocus() && commit(event)}
        />
        {action && (
          <button class="primary" disabled={!state.changeable}>
            {action}
          </button>
        )}
      </div>
      <Reasons state={state} saver={saver} />
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </form>
  );
}
