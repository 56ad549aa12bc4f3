// The fields that choose shots, in History's filters and in each set of a comparison.
import { useState } from 'preact/hooks';
import { clubTitle } from '../../model/clubs';
import { counted, momentWords } from '../../model/format';
import { playerLabel, type ClubFilter, type Session } from '../../model/history';
import { seesEveryone } from '../../state/privacy';
import { LiveField } from '../controls/live-field';
import { optionsWithAll, Select } from '../controls/select';

interface FieldProps<Value> {
  chosen: Value;
  onChoose: (value: Value) => void;
}

export function PlayerField({ players, ...field }: FieldProps<string | undefined> & { players: string[] }) {
  const options = optionsWithAll('All players', players, field.chosen, playerLabel);
  return <Select label="Player" options={seesEveryone.value ? options : options.slice(1)} {...field} />;
}

export function ClubField({
  clubs,
  chosen: { club, club_label },
  onChoose,
}: FieldProps<ClubFilter> & { clubs: ClubFilter[] }) {
  const found = clubs.find((other) => other.club === club && other.club_label === club_label);
  const chosen = club === undefined && club_label === undefined ? undefined : (found ?? { club, club_label });
  return (
    <Select
      label="Club"
      options={optionsWithAll('All clubs', clubs, chosen, clubTitle)}
      chosen={chosen}
      onChoose={(next) => onChoose({ club: next?.club, club_label: next?.club_label })}
    />
  );
}

export function SessionField({ sessions, ...field }: FieldProps<number | undefined> & { sessions: Session[] }) {
  const names = new Map(
    sessions.map(({ session, start, shots }) => [session, `${momentWords(start)} · ${counted(shots, 'shot')}`]),
  );
  const options = optionsWithAll('All sessions', [...names.keys()], field.chosen, (id) => names.get(id) ?? 'Earlier');
  return <Select label="Session" options={options} {...field} />;
}

/** A ball or a tag, which is typed. An empty field matches every shot. */
export function LabelField({
  chosen,
  onChoose,
  ...field
}: FieldProps<string | undefined> & { label: string; suggestions?: string[] }) {
  const [typed, setTyped] = useState<string>();
  const apply = (text: string) => {
    setTyped(undefined);
    onChoose(text.trim() || undefined);
  };
  return <LiveField {...field} value={typed ?? chosen ?? ''} placeholder="Any" onType={setTyped} onDone={apply} />;
}
