import { useState } from 'preact/hooks';
import { historyApi } from '../../client/history';
import type { Relabelling } from '../../model/bag';
import { clubTitle } from '../../model/clubs';
import { counted } from '../../model/format';
import type { Schemas } from '../../model/schema';
import { notify, notifyFailure } from '../../state/notice';
import { isBlocked, runOnce } from '../../state/repeat-guard';
import { onlyBay } from '../../state/server-state';
import { useRequest } from '../../state/use-request';

interface Props {
  player: string;
  offer: Relabelling;
  onClose: () => void;
}

/** Offers to give a club's new label to the shots that were hit with it before. It shows only if there are some. */
export function RelabelOffer({ player, offer: { club, from, to }, onClose }: Props) {
  const [edit, setEdit] = useState<Schemas['Edit']>();
  const bay = onlyBay.value;
  const filter = { player, club, club_label: from, bay };
  const { answer: earlierShot } = useRequest((cancel) => historyApi.newest(filter, cancel), filter);
  if (!earlierShot && !edit) return null;

  const [before, after] = [from, to].map((club_label) => clubTitle({ club, club_label }));
  // Undo appears where Relabel was, so they share a name and a double tap does only the first.
  const action = `relabel ${club} ${from}`;
  const relabel = () =>
    runOnce(action, () =>
      historyApi.edit({ filter }, { change: { club_label: to } }).then(setEdit, notifyFailure('Shots not relabelled')),
    );
  const undo = (id: number) =>
    runOnce(action, () =>
      historyApi.undoEdit(id).then(({ restored }) => {
        setEdit(undefined);
        notify('Undone', `${counted(restored, 'shot')} went back to “${before}”.`, 'done');
      }, notifyFailure('Not undone')),
    );
  const editId = edit?.id ?? undefined;
  return (
    <div class="callout" data-tone={edit ? 'good' : 'wait'} role="group" aria-label="Earlier shots">
      <div role="status">
        {edit
          ? `${counted(edit.shots, 'earlier shot')} went to “${after}”.`
          : `Earlier shots${bay === undefined ? '' : ' in this bay'} are under “${before}”. Were they hit with “${after}”?`}
      </div>
      <button onClick={onClose}>{edit ? 'Close' : 'Leave them'}</button>
      {!edit && (
        <button class="primary" aria-disabled={isBlocked(action)} onClick={relabel}>
          Relabel them
        </button>
      )}
      {editId !== undefined && (
        <button aria-disabled={isBlocked(action)} onClick={() => undo(editId)}>
          Undo
        </button>
      )}
    </div>
  );
}
