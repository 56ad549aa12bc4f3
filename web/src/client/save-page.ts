import { saveFile } from './save-file';

/** The saved page can run no script and load nothing, whatever it holds. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

/** Saves an element as an HTML file that needs no other. The stylesheet holds the typeface, and pictures are data URLs. */
export async function savePage(element: Element, title: string): Promise<void> {
  const serializer = new XMLSerializer();
  const body = serializer.serializeToString(element);
  const heading = serializer.serializeToString(Object.assign(document.createElement('title'), { textContent: title }));
  const response = await fetch('/app.css').catch(() => undefined);
  if (!response?.ok) throw new Error('The server does not answer.');
  const parts = [
    '<!doctype html><html lang="en" class="saved-report"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `${heading}<style>${await response.text()}</style></head><body>${body}</body></html>`,
  ];
  const name = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').slice(0, 80);
  saveFile(new Blob(parts, { type: 'text/html' }), `loftwire-${name}.html`);
}
