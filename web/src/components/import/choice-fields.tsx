// The choices that hold for a whole file.
import { useMemo, useState } from 'preact/hooks';
import { clubName } from '../../model/clubs';
import { tagsOf } from '../../model/history';
import type { ImportChoices, ImportPreview } from '../../model/import';
import { allZones, zoneWords } from '../../model/time-zones';
import { drafts } from '../../state/import';
import type { ImportDraft } from '../../state/import-draft';
import { server } from '../../state/server-state';
import { LiveField } from '../controls/live-field';
import { Select, type Option } from '../controls/select';
import { PlayerPicker } from '../players/player-picker';

const AS_IN_FILE = 'As in the file';

function Player({ draft, preview }: { draft: ImportDraft; preview: ImportPreview }) {
  const player = draft.choices.value.player ?? '';
  const others = drafts.value.filter((other) => other.ready.value && (other.choices.value.player ?? '') !== player);
  const inFile = player || draft.reading.value ? '' : preview.players.filter(Boolean).join(', ');
  return (
    <div class="import-player">
      <PlayerPicker
        label="Player"
        chosen={player}
        nobody={AS_IN_FILE}
        placeholder={inFile || AS_IN_FILE}
        compact
        keepTyped
        onChoose={(name) => draft.choose({ player: name })}
      />
      {player && others.length > 0 && (
        <button onClick={() => others.forEach((other) => other.choose({ player }))}>For all files</button>
      )}
    </div>
  );
}

function Zone({ draft }: { draft: ImportDraft }) {
  const options = useMemo(() => {
    const zones = allZones().map((zone): Option<string | null> => [zone, zoneWords(zone)]);
    return draft.start.zone === null ? [[null, 'As before'] as Option<null>, ...zones] : zones;
  }, [draft]);
  return (
    <Select label="Time zone" options={options} chosen={draft.zone.value} onChoose={(zone) => draft.chooseZone(zone)} />
  );
}

export function ChoiceFields({ draft, preview }: { draft: ImportDraft; preview: ImportPreview }) {
  const choices = draft.choices.value;
  const [ball, setBall] = useState(choices.ball_label ?? '');
  const [tags, setTags] = useState(choices.tags?.join(', ') ?? '');
  return (
    <div class="import-choices">
      <Player draft={draft} preview={preview} />
      <Zone draft={draft} />
      <Select<ImportChoices['date_order']>
        label="Date order"
        options={[
          [null, AS_IN_FILE],
          ['dmy', 'Day first'],
          ['mdy', 'Month first'],
        ]}
        chosen={choices.date_order ?? null}
        onChoose={(date_order) => draft.choose({ date_order })}
      />
      <Select<ImportChoices['speed_unit']>
        label="Speed unit"
        options={[
          [null, AS_IN_FILE],
          ['mph', 'mph'],
          ['kmh', 'km/h'],
          ['mps', 'm/s'],
        ]}
        chosen={choices.speed_unit ?? null}
        onChoose={(speed_unit) => draft.choose({ speed_unit })}
      />
      <Select<string | null>
        label="Club of all shots"
        options={[
          [null, AS_IN_FILE],
          ...(server.value?.clubs ?? []).map((code): Option<string> => [code, clubName(code)]),
        ]}
        chosen={choices.club ?? null}
        onChoose={(club) => draft.choose({ club })}
      />
      <LiveField
        label="Ball"
        value={ball}
        placeholder={AS_IN_FILE}
        onType={(text) => {
          setBall(text);
          draft.choose({ ball_label: text.trim() });
        }}
      />
      <LiveField
        label="Add tags"
        value={tags}
        placeholder="Commas between"
        onType={(text) => {
          setTags(text);
          draft.choose({ tags: tagsOf(text) });
        }}
      />
    </div>
  );
}
