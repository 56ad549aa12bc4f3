import { counted } from '../../model/format';
import { drafts, importBusy, offerFiles, storeDrafts } from '../../state/import';
import { Icon } from '../controls/icon';
import { DraftCard } from './draft-card';
import { FileButton } from './file-button';
import { PastImports } from './past-imports';

export function Importer() {
  const all = drafts.value;
  const ready = all.filter((draft) => draft.ready.value);
  const reading = all.some((draft) => draft.reading.value && !draft.preview.value);
  const allStored = all.length > 0 && all.every((draft) => draft.report.value);
  return (
    <div class="shot-importer">
      <div class={all.length > 0 ? 'file-invitation small' : 'file-invitation'}>
        <p>
          {all.length === 0 && 'Drop here what your launch monitor’s app has exported: CSV, .xlsx or JSON. '}
          {allStored
            ? 'Drop or choose more files.'
            : 'Nothing is stored until you have seen how it is read and pressed Import.'}
        </p>
        <FileButton multiple primary={all.length === 0} onFiles={offerFiles}>
          <Icon name="upload" />
          Choose files
        </FileButton>
        {ready.length > 1 && (
          <button class="primary" disabled={reading} aria-disabled={importBusy()} onClick={() => storeDrafts(ready)}>
            Import {counted(ready.length, 'file')}
          </button>
        )}
      </div>
      {all.map((draft, index) => (
        <DraftCard key={draft.key} draft={draft} alone={all.length === 1} first={index === 0} />
      ))}
      <PastImports />
    </div>
  );
}
