// Turns the Markdown pages of docs/ into one HTML page with its pictures inside, so that it can be read offline.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import Slugger from 'github-slugger';
import { Marked } from 'marked';

const guides = { golfers: 'For golfers', venues: 'For venues', developers: 'For developers' };

export const isWebAddress = (href) => /^[a-z]+:/.test(href);

/** A Markdown file's tokens, with GitHub's anchor on each heading, and its links and pictures. */
export function readPage(file) {
  const marked = new Marked();
  const tokens = marked.lexer(readFileSync(file, 'utf8'));
  const slugger = new Slugger();
  const page = { file, name: basename(file, '.md'), tokens, headings: [], links: [] };
  marked.walkTokens(tokens, (token) => {
    if (token.type === 'link' || token.type === 'image') page.links.push(token);
    if (token.type !== 'heading') return;
    token.anchor = slugger.slug(token.text);
    page.headings.push(token);
  });
  return page;
}

/** The file that a link on a page leads to, and the anchor in it. */
export function targetOf(page, href) {
  const [path, anchor] = decodeURI(href).split('#');
  return { file: path === '' ? resolve(page.file) : resolve(dirname(page.file), path), anchor };
}

function articleOf(page, pages) {
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth, anchor }) {
        return `<h${depth} id="${page.name}-${anchor}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      // A link to the source code has nowhere to go here, and is left as its text.
      link({ href, tokens }) {
        if (isWebAddress(href)) return false;
        const { file, anchor } = targetOf(page, href);
        const target = pages.find((each) => each.file === file);
        const text = this.parser.parseInline(tokens);
        return target ? `<a href="#${target.name}${anchor ? `-${anchor}` : ''}">${text}</a>` : text;
      },
      // A long line of code scrolls, so the keyboard must be able to reach it.
      code: (token) => new Marked().parser([token]).replace('<pre>', '<pre tabindex="0">'),
    },
  });
  for (const link of page.links.filter(({ type }) => type === 'image')) {
    const { file } = targetOf(page, link.href);
    if (existsSync(file)) link.href = `data:image/jpeg;base64,${readFileSync(file, 'base64')}`;
  }
  return `<article id="${page.name}">\n${marked.parser(page.tokens)}</article>`;
}

export function renderManual(docs) {
  const all = readdirSync(docs)
    .filter((name) => name.endsWith('.md'))
    .sort()
    .map((name) => readPage(resolve(docs, name)));
  const reference = all.filter(({ name }) => !(name in guides));
  const pages = [...Object.keys(guides).flatMap((guide) => all.filter(({ name }) => name === guide)), ...reference];
  const item = (name, title) => `<li><a href="#${name}">${new Marked().parseInline(title)}</a></li>`;
  const parts = {
    guides: Object.entries(guides).map(([name, title]) => item(name, title)),
    reference: reference.map((page) => item(page.name, page.headings[0].text)),
    articles: pages.map((page) => articleOf(page, pages)),
  };
  const frame = readFileSync(new URL('frame.html', import.meta.url), 'utf8');
  return frame.replace(/<!-- (guides|reference|articles) -->/g, (_, part) => parts[part].join('\n'));
}
