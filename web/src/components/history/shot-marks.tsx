import { PART_SWING, type ShotRecord } from '../../model/history';
import { spotsById } from '../../state/history';
import { SuspectFlag } from '../shot/suspects';

const LEFT_OUT = { tests: 'Test shot', course: 'On a course', part_swings: 'Part swing' };

/** What is doubtful about a shot, and why it is in no figure. */
export function Marks({ record }: { record: ShotRecord }) {
  const spot = spotsById.value.get(record.shot_id);
  const leftOut = spot?.left_out;
  return (
    <>
      {record.suspect && <SuspectFlag reason={record.suspect} />} {spot?.mishit && <span class="flag">Mishit?</span>}{' '}
      {record.excluded && <span class="flag plain">Excluded</span>}{' '}
      {leftOut && <span class="flag plain">{LEFT_OUT[leftOut]}, not counted</span>}
      {!leftOut && record.source === 'test' && <span class="flag plain">{LEFT_OUT.tests}</span>}
    </>
  );
}

/** A shot's ball and tags. `full` adds its club's loft and model. */
export function Equipment({ record, full }: { record: ShotRecord; full?: boolean }) {
  const { shot_id, club_loft_deg, club_model, ball_label } = record;
  const marked = spotsById.value.get(shot_id)?.left_out === 'part_swings';
  const tags = (record.tags ?? []).filter((tag) => !marked || tag !== PART_SWING);
  const club = full ? [club_model, club_loft_deg && `${club_loft_deg}°`].filter(Boolean).join(', ') : '';
  if (!club && !ball_label && tags.length === 0) return null;
  return (
    <span class="equipment">
      {club && <bdi class="note">Club: {club}</bdi>} {ball_label && <bdi class="note">Ball: {ball_label}</bdi>}{' '}
      {tags.map((tag) => (
        <bdi key={tag} class="shot-tag">
          {tag}
        </bdi>
      ))}
    </span>
  );
}
