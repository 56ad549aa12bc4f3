import { momentWords } from '../../model/format';
import { inDisplayUnits } from '../../model/server-text';
import type { Shot } from '../../model/shot';
import { clubTilesOf } from '../../model/tiles';
import { opened } from '../../state/history-commands';
import { units } from '../../state/preferences';
import { StoredWhy } from '../answers/why';
import { SideProfile } from '../shot/plots';
import { Tiles } from '../shot/tiles';
import { StoredClip } from '../video/stored-clip';
import { ClubTag } from './club-colour';
import { ShotActions } from './shot-actions';
import { Equipment, Marks } from './shot-marks';
import { UndoBar } from './undo-bar';

/** One stored shot, as it was played. */
export function ShotCard() {
  if (!opened.value) return null;
  const { record, path, startedAt } = opened.value;
  const shot: Shot = { strike: record, outcome: record, path, startedAt };
  return (
    <div class="shot-card">
      <p class="legend">
        <ClubTag of={record} />
        {record.player && <bdi>{record.player}</bdi>}
        <span class="note">{momentWords(record.time)}, as played</span>
        <Marks record={record} />
        {record.activity?.kind === 'drill' && <span class="flag plain">In a drill</span>}
      </p>
      <Equipment record={record} full />
      {record.suspect && <p>{inDisplayUnits(record.suspect, units.value)}</p>}
      <div class="card compact">
        <Tiles
          shot={shot}
          ids={[
            'total',
            'offline',
            'monitor_carry',
            'ball_speed',
            'launch',
            'spin',
            'spin_axis',
            ...clubTilesOf(shot, units.value),
          ]}
        />
      </div>
      <StoredClip strike={record} />
      <SideProfile shot={shot} targetM={0} />
      <ShotActions record={record} />
      <UndoBar />
      <StoredWhy stored={shot} />
    </div>
  );
}
