import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const docs = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []));
const textOf = (page) => readFileSync(page, 'utf8');

function anchorsOf(page) {
  const headings = [...textOf(page).matchAll(/^#+ (.*)$/gm)];
  return headings.map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(['README.md', 'CREDITS.md', ...docs])('every link in %s leads somewhere', (page) => {
  const links = [...textOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"\s]+)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  expect(docs.filter((page) => !textOf('README.md').includes(`(${page})`))).toEqual([]);
});
