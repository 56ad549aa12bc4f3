import { useId, useState } from 'preact/hooks';
import { clubKey, clubTitle } from '../../model/clubs';
import { isDay, type ShotSet, type Side } from '../../model/comparison';
import { counted, momentWords } from '../../model/format';
import { playerLabel } from '../../model/history';
import type { SetChoices, SetClub } from '../../model/quick-comparisons';
import { changePlan, plan } from '../../state/comparison';
import { seesEveryone } from '../../state/privacy';
import { server } from '../../state/server-state';
import { LiveField } from '../controls/live-field';
import { optionsWithAll, Select } from '../controls/select';
import { SetMark } from './set-mark';

interface FieldProps {
  label: string;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

function LabelField({ label, value, suggestions, onChange }: FieldProps & { suggestions?: string[] }) {
  const [typed, setTyped] = useState<string>();
  const apply = (text: string) => {
    setTyped(undefined);
    onChange(text.trim() || undefined);
  };
  return (
    <LiveField
      label={label}
      value={typed ?? value ?? ''}
      placeholder="Any"
      suggestions={suggestions}
      onType={setTyped}
      onDone={apply}
    />
  );
}

function DayField({ label, value, onChange }: FieldProps) {
  const id = useId();
  // A year passes through 0002 and 0020 as it is typed, and must be left in the field meanwhile.
  const [typed, setTyped] = useState<string>();
  const type = (text: string) => {
    const settled = text === '' || isDay(text);
    setTyped(settled ? undefined : text);
    if (settled) onChange(text || undefined);
  };
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      <input
        id={id}
        type="date"
        max="2999-12-31"
        value={typed ?? value ?? ''}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
    </div>
  );
}

function ClubField({ set, clubs, onChange }: { set: ShotSet; clubs: SetClub[]; onChange: (club: SetClub) => void }) {
  const place = ({ club }: SetClub) => server.value?.clubs.findIndex((code) => code === club) ?? 0;
  const listed = [...clubs].sort((a, b) => place(a) - place(b) || clubKey(a).localeCompare(clubKey(b)));
  const { club, club_label } = set;
  const found = listed.find((other) => other.club === club && other.club_label === club_label);
  const chosen = club === undefined && club_label === undefined ? undefined : (found ?? { club, club_label });
  return (
    <Select
      label="Club"
      options={optionsWithAll('All clubs', listed, chosen, clubTitle)}
      chosen={chosen}
      onChoose={(next) => onChange({ club: next?.club, club_label: next?.club_label })}
    />
  );
}

interface Props {
  side: Side;
  players: string[];
  choices: SetChoices | undefined;
}

export function SetForm({ side, players, choices }: Props) {
  const set = plan.value[side];
  const change = (part: ShotSet) => changePlan({ [side]: { ...plan.value[side], ...part } });
  const sessions = new Map(
    choices?.sessions.map(({ session, start, shots }) => [
      session,
      `${momentWords(start)} · ${counted(shots, 'shot')}`,
    ]),
  );
  const title = `Set ${side.toUpperCase()}`;
  return (
    <section class="card set-form" aria-label={title}>
      <h2>
        <SetMark side={side} /> {title}
      </h2>
      <Select
        label="Player"
        options={optionsWithAll('All players', players, set.player, playerLabel).slice(seesEveryone.value ? 0 : 1)}
        chosen={set.player}
        onChoose={(player) => change({ player, session: undefined })}
      />
      <ClubField set={set} clubs={choices?.clubs ?? []} onChange={change} />
      <Select
        label="Session"
        options={optionsWithAll(
          'All sessions',
          [...sessions.keys()],
          set.session,
          (id) => sessions.get(id) ?? 'Earlier',
        )}
        chosen={set.session}
        onChoose={(session) => change({ session })}
      />
      <LabelField
        label="Ball"
        value={set.ball_label}
        suggestions={choices?.balls}
        onChange={(ball_label) => change({ ball_label })}
      />
      <LabelField label="Tag" value={set.tag} suggestions={choices?.tags} onChange={(tag) => change({ tag })} />
      <DayField label="First day" value={set.from} onChange={(from) => change({ from })} />
      <DayField label="Last day" value={set.to} onChange={(to) => change({ to })} />
      {set.from && set.to && set.from > set.to && (
        <p class="failure" role="alert">
          The last day is before the first.
        </p>
      )}
    </section>
  );
}
