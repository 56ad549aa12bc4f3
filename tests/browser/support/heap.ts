import type { CDPSession } from '@playwright/test';

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** Bytes of the page's live data. Compiled code, which grows as the engine warms up, and the browser's own objects are left out. */
export async function liveDataBytes(devtools: CDPSession): Promise<number> {
  let text = '';
  const append = ({ chunk }: { chunk: string }) => (text += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', append);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', append);

  const { snapshot, nodes } = JSON.parse(text) as Snapshot;
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const field = (node: number, name: string) => nodes[node + fields.indexOf(name)] ?? 0;
  const leftOut = ['code', 'native'].map((type) => types.indexOf(type));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (!leftOut.includes(field(node, 'type'))) bytes += field(node, 'self_size');
  }
  return bytes;
}
