// node check-links.mjs FILE.md... fails if a link or a picture leads to no file or to no heading. Web addresses are
// not fetched.
import { existsSync } from 'node:fs';
import { isWebAddress, readPage, targetOf } from './render.mjs';

function leadsSomewhere(page, href) {
  const { file, anchor } = targetOf(page, href);
  if (!existsSync(file)) return false;
  return !anchor || !file.endsWith('.md') || readPage(file).headings.some((heading) => heading.anchor === anchor);
}

for (const page of process.argv.slice(2).map(readPage)) {
  for (const { href } of page.links) {
    if (isWebAddress(href) || leadsSomewhere(page, href)) continue;
    console.error(`${page.file}: ${href} leads nowhere`);
    process.exitCode = 1;
  }
}
