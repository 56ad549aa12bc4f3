import { useId, useState } from 'preact/hooks';
import { clubKey } from '../../model/clubs';
import { isDay, type ShotSet, type Side } from '../../model/comparison';
import type { ClubFilter } from '../../model/history';
import type { SetChoices } from '../../model/quick-comparisons';
import { changePlan, plan } from '../../state/comparison';
import { server } from '../../state/server-state';
import { ClubField, LabelField, PlayerField, SessionField } from '../history/filter-fields';
import { SetMark } from './set-mark';

interface DayProps {
  label: string;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

function DayField({ label, value, onChange }: DayProps) {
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

function longestFirst(clubs: ClubFilter[]): ClubFilter[] {
  const place = ({ club }: ClubFilter) => server.value?.clubs.findIndex((code) => code === club) ?? 0;
  return [...clubs].sort((a, b) => place(a) - place(b) || clubKey(a).localeCompare(clubKey(b)));
}

interface Props {
  side: Side;
  players: string[];
  choices: SetChoices | undefined;
}

export function SetForm({ side, players, choices }: Props) {
  const set = plan.value[side];
  const change = (part: ShotSet) => changePlan({ [side]: { ...plan.value[side], ...part } });
  const title = `Set ${side.toUpperCase()}`;
  return (
    <section class="card set-form" aria-label={title}>
      <h2>
        <SetMark side={side} /> {title}
      </h2>
      <PlayerField
        players={players}
        chosen={set.player}
        onChoose={(player) => change({ player, session: undefined })}
      />
      <ClubField clubs={longestFirst(choices?.clubs ?? [])} chosen={set} onChoose={change} />
      <SessionField
        sessions={choices?.sessions ?? []}
        chosen={set.session}
        onChoose={(session) => change({ session })}
      />
      <LabelField
        label="Ball"
        suggestions={choices?.balls}
        chosen={set.ball_label}
        onChoose={(ball_label) => change({ ball_label })}
      />
      <LabelField label="Tag" suggestions={choices?.tags} chosen={set.tag} onChoose={(tag) => change({ tag })} />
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
