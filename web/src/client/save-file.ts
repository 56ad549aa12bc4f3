/** Long enough for a browser to have begun saving. */
const DOWNLOAD_KEPT_MS = 60_000;

/** Saves a file that the page has fetched. Downloads go this way because a plain link cannot carry the token. */
export function saveFile(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
}
