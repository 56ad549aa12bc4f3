// The clips in this browser's IndexedDB.
import type { Clip } from '../model/clips';

const STORE = 'clips';

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('loftwire', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'id' });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('This browser keeps no files.'));
  });
}

/** Resolves once the work is committed. */
async function transact<Result>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Result): Promise<Result> {
  const database = await open();
  try {
    const transaction = database.transaction(STORE, mode);
    const result = work(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error('The browser refused.'));
    });
    return result;
  } finally {
    database.close();
  }
}

export const clipStore = {
  /** A video is only a handle until it is played, so this reads little. */
  all: async () => (await transact('readonly', (store) => store.getAll())).result as Clip[],
  put: (clip: Clip) => transact('readwrite', (store) => void store.put(clip)),
  /** Does nothing if the clip has been deleted meanwhile. */
  change: (id: string, change: Partial<Clip>) =>
    transact('readwrite', (store) => {
      const found = store.get(id);
      found.onsuccess = () => found.result !== undefined && store.put({ ...(found.result as Clip), ...change });
    }),
  remove: (ids: string[]) => transact('readwrite', (store) => ids.forEach((id) => store.delete(id))),
};
