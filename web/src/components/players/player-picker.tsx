import { useId, useRef, useState } from 'preact/hooks';
import { findProfile, LONGEST_NAME, sameName, tidyName, type Profile } from '../../model/players';
import { onSetup, playersLink } from '../../state/address';
import { recentProfiles, useProfileSearch } from '../../state/players';
import { DropDown } from '../controls/drop-down';
import { Icon } from '../controls/icon';

const MOST_RECENT = 4;
const MOST_OPTIONS = 30;

interface Props {
  label: string;
  /** The chosen name. It is empty for nobody, and undefined while there is no choice. */
  chosen: string | undefined;
  /** `profile` is undefined for a new name and for nobody. The picker itself adds no player. */
  onChoose: (name: string, profile: Profile | undefined) => void;
  /** What the empty name is called. Without this, it is not offered. */
  nobody?: string;
  placeholder?: string;
  /** Leaves out the row of recent players, who are then at the top of the list. */
  compact?: boolean;
  /** Keeps the label for screen readers alone. */
  bare?: boolean;
  /** Offers only players who exist. */
  knownOnly?: boolean;
  /** Leaving the field chooses what was typed, as Enter does. Otherwise that is dropped. */
  keepTyped?: boolean;
  /** Names that are not offered. */
  except?: string[];
}

interface Option {
  name: string;
  profile?: Profile;
}

/** Keeps its order while it is on screen, so that a button does not move from under a thumb. */
function Recent({ offered, chosen, onChoose }: Pick<Props, 'chosen' | 'onChoose'> & { offered: Profile[] }) {
  const order = useRef<string[]>([]);
  const recent = offered.slice(0, MOST_RECENT);
  const names = recent.map(({ name }) => name);
  order.current = [...new Set([...order.current.filter((name) => names.includes(name)), ...names])];
  recent.sort((a, b) => order.current.indexOf(a.name) - order.current.indexOf(b.name));
  if (recent.length === 0) return null;
  return (
    <div class="recent-players">
      {recent.map((profile) => (
        <button
          key={profile.name}
          type="button"
          title={profile.name}
          aria-pressed={sameName(profile.name, chosen ?? '')}
          // The field must not lose the focus first, which would choose a half-typed name.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onChoose(profile.name, profile)}
        >
          <bdi>{profile.name}</bdi>
        </button>
      ))}
    </div>
  );
}

/** Chooses a player: a recent one with a tap, any other by searching, or a new one by typing their name. */
export function PlayerPicker(props: Props) {
  const { label, chosen, onChoose, nobody, placeholder, compact, bare, knownOnly, keepTyped, except = [] } = props;
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const typed = tidyName(draft ?? '');
  const allowed = ({ name }: Option) => !except.some((other) => sameName(other, name));
  const found = useProfileSearch(typed);

  const options: Option[] = found
    .filter(allowed)
    .slice(0, MOST_OPTIONS)
    .map((profile) => ({ name: profile.name, profile }));
  const exact = findProfile(found, typed);
  if (typed && !exact && !knownOnly) options.push({ name: typed });
  if (!typed && nobody !== undefined && chosen !== '') options.unshift({ name: '' });
  // A new name that is kept anyway leaves nothing to choose, and a list would cover the control that comes next.
  const listed = open && !(keepTyped && typed && found.length === 0);

  const close = () => {
    setDraft(undefined);
    setOpen(false);
    setActive(-1);
  };
  const choose = (option: Option | undefined) => {
    close();
    if (option) onChoose(option.name, option.profile);
  };
  /** What the text in the field stands for. */
  const asTyped = (): Option | undefined => {
    if (draft === undefined) return undefined;
    if (!typed) return nobody === undefined ? undefined : { name: '' };
    if (knownOnly) return exact || options.length === 1 ? options[0] : undefined;
    return { name: exact?.name ?? typed, profile: exact };
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    if (event.key === 'Enter') choose(options[active] ?? asTyped());
    else if (event.key === 'Escape' && open) close();
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const next = Math.max(0, Math.min(options.length - 1, active + (event.key === 'ArrowDown' ? 1 : -1)));
      setOpen(true);
      setActive(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
    } else return;
    event.preventDefault();
  };

  return (
    <div class="player-picker">
      <label class={bare ? 'unseen' : 'label'} for={id}>
        {label}
      </label>
      <div class="picker-field">
        <input
          id={id}
          type="text"
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={listed}
          aria-controls={`${id}-list`}
          aria-activedescendant={listed && options[active] ? `${id}-${active}` : undefined}
          value={draft ?? chosen ?? ''}
          placeholder={placeholder ?? (chosen === '' ? nobody : undefined) ?? 'Find or type a name'}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          enterkeyhint="done"
          onClick={(event) => {
            if (!open) event.currentTarget.select();
            setOpen(true);
          }}
          onInput={(event) => {
            setDraft(event.currentTarget.value);
            setOpen(true);
            setActive(-1);
          }}
          onKeyDown={onKeyDown}
          onBlur={() => choose(keepTyped ? asTyped() : undefined)}
        />
        <Icon name="next" turnDeg={listed ? -90 : 90} />
        {listed && (
          <DropDown>
            <ul id={`${id}-list`} role="listbox" aria-label="Names" tabIndex={-1}>
              {options.map((option, index) => (
                <li
                  key={option.name}
                  id={`${id}-${index}`}
                  role="option"
                  aria-selected={index === active}
                  onClick={() => choose(option)}
                >
                  {option.name && !option.profile && <Icon name="plus" />}
                  <bdi>{option.name || nobody}</bdi>
                  {option.name && !option.profile && <small>New player</small>}
                  {option.profile?.hand === 'LH' && <small>Left-handed</small>}
                  {option.name === chosen && <Icon name="check" />}
                </li>
              ))}
            </ul>
            {options.length === 0 && <p>{knownOnly ? 'Nobody has that name.' : 'Type a name.'}</p>}
            {!typed && !onSetup && location.pathname !== '/players' && (
              <a href={playersLink(chosen)} tabIndex={-1}>
                Players and their bags
              </a>
            )}
          </DropDown>
        )}
      </div>
      {!compact && (
        <Recent
          offered={recentProfiles.value.filter(allowed)}
          chosen={chosen}
          onChoose={(name, profile) => choose({ name, profile })}
        />
      )}
    </div>
  );
}
