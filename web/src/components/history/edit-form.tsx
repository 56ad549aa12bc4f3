// The dialog that changes one shot, the selected ones, a session or an import.
import { useState } from 'preact/hooks';
import { clubKey, clubTitle, type NamedClub } from '../../model/clubs';
import { playerLabel, tagsOf, type ChosenShots, type ShotChange } from '../../model/history';
import { findProfile } from '../../model/players';
import { editBusy, editing, editShots, type EditTarget } from '../../state/history-edits';
import { seenBalls, seenTags } from '../../state/history-labels';
import { notify } from '../../state/notice';
import { profiles } from '../../state/players';
import { server } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { LiveField } from '../controls/live-field';
import { Select, type Option } from '../controls/select';
import { PlayerPicker } from '../players/player-picker';
import { ownClubs } from './club-colour';

const UNCHANGED = 'Leave as it is';

export function QuickEdits({ shots }: { shots: ChosenShots }) {
  return (
    <>
      <button aria-disabled={editBusy()} onClick={() => editShots(shots, { change: { excluded: true } })}>
        Exclude
      </button>
      <button aria-disabled={editBusy()} onClick={() => editShots(shots, { change: { excluded: false } })}>
        Include
      </button>
      <button aria-disabled={editBusy()} onClick={() => editShots(shots, { delete: true })}>
        <Icon name="delete" />
        Delete
      </button>
    </>
  );
}

/** The labelled clubs of the player's bag and shots, and then every kind. */
function clubChoices(player: string | undefined): NamedClub[] {
  const bag = player ? (findProfile(profiles.value, player)?.bag ?? []) : [];
  const inBag = bag.map(({ club, label }) => ({ club, club_label: label }));
  const own = [...inBag, ...ownClubs.value].filter(({ club, club_label }) => club && club_label);
  const kinds = [...(server.value?.clubs ?? []), null].map((club) => ({ club }));
  return [...new Map([...own, ...kinds].map((club) => [clubKey(club), club])).values()];
}

interface LabelProps {
  label: string;
  /** Undefined leaves each shot's own, and empty takes it away. */
  value: string | undefined;
  suggestions?: string[];
  onChange: (value: string | undefined) => void;
}

function LabelField({ label, value, suggestions, onChange }: LabelProps) {
  return (
    <div class="clearable">
      <LiveField
        label={label}
        value={value ?? ''}
        placeholder={value === '' ? 'None' : UNCHANGED}
        suggestions={suggestions}
        onType={(text) => onChange(text || undefined)}
      />
      <button aria-pressed={value === ''} onClick={() => onChange(value === '' ? undefined : '')}>
        No {label.toLowerCase()}
      </button>
    </div>
  );
}

function Form({ target: { shots, title, player, record } }: { target: EditTarget }) {
  const [parts, setParts] = useState<ShotChange>({});
  const [[added, removed], setTags] = useState(['', '']);
  const set = (more: ShotChange) => setParts((before) => ({ ...before, ...more }));
  const listed = (text: string) => (tagsOf(text).length > 0 ? tagsOf(text) : undefined);
  const change: ShotChange = {
    ...parts,
    club_label: parts.club_label?.trim(),
    ball_label: parts.ball_label?.trim(),
    add_tags: listed(added),
    remove_tags: listed(removed),
  };
  const changesSomething = Object.values<unknown>(change).some((part) => part !== undefined);

  const clubs = clubChoices(parts.player ?? player);
  const chosenClub =
    parts.club === undefined
      ? undefined
      : (clubs.find((club) => clubKey(club) === clubKey(parts)) ??
        clubs.find(({ club, club_label }) => club === parts.club && !club_label));
  return (
    <div class="edit-form">
      <p class="subject">
        <bdi>{title}</bdi> {player !== undefined && <bdi class="note">{playerLabel(player)}</bdi>}
      </p>
      <div class="whole-row">
        <PlayerPicker
          label="Move to player"
          chosen={parts.player}
          placeholder={parts.player === '' ? 'No name' : UNCHANGED}
          except={player === undefined ? [] : [player]}
          keepTyped
          onChoose={(name) => set({ player: name })}
        />
      </div>
      <Select
        label="Club"
        options={[[undefined, UNCHANGED], ...clubs.map((club): Option<NamedClub> => [club, clubTitle(club)])]}
        chosen={chosenClub}
        onChoose={(club) => set({ club: club?.club, club_label: club && (club.club_label ?? '') })}
      />
      <LabelField label="Label" value={parts.club_label} onChange={(club_label) => set({ club_label })} />
      <div class="whole-row">
        <LabelField
          label="Ball"
          value={parts.ball_label}
          suggestions={seenBalls.value}
          onChange={(ball_label) => set({ ball_label })}
        />
      </div>
      <LiveField
        label="Add tags"
        value={added}
        placeholder="With commas between"
        suggestions={seenTags.value}
        onType={(text) => setTags([text, removed])}
      />
      <LiveField
        label="Remove tags"
        value={removed}
        placeholder="With commas between"
        suggestions={record ? record.tags : seenTags.value}
        onType={(text) => setTags([added, text])}
      />
      <footer>
        <div class="actions">
          <QuickEdits shots={shots} />
        </div>
        <button
          class="primary"
          aria-disabled={editBusy()}
          onClick={() =>
            changesSomething ? editShots(shots, { change }) : notify('Nothing to save', 'Choose what to change first.')
          }
        >
          Save
        </button>
      </footer>
    </div>
  );
}

export function EditForm() {
  return editing.value && <Form target={editing.value} />;
}
