import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const CORE = 'node_modules/@mantine/core';
const read = (file: string): string => readFileSync(file, 'utf8');
const matches = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, found]) => found!);
const filesIn = (dir: string, ending: RegExp): string[] =>
  readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((name) => ending.test(name))
    .map((name) => join(dir, name));

/** The stylesheets of the components that the app imports, and of those that they are made of. */
function neededStyles(): string[] {
  const users = [
    ...filesIn('src', /\.tsx$/),
    ...filesIn('node_modules/@mantine/notifications/esm', /\.mjs$/),
  ];
  const names = users.flatMap((file) =>
    matches(read(file), /import \{([^}]*)\} from ['"]@mantine\/core['"]/g).flatMap((list) =>
      list.split(/\W+/),
    ),
  );
  const modules = new Set(
    filesIn(`${CORE}/esm`, /\.mjs$/).filter((file) =>
      names.includes(/(\w+)\.mjs$/.exec(file)![1]!),
    ),
  );
  // A set's loop also visits what is added during it.
  for (const file of modules) {
    for (const path of matches(read(file), /from "(\.[^"]+)"/g)) {
      modules.add(join(dirname(file), path));
    }
  }
  return matches([...modules].join('\n'), /(\w+)\.module\.css\.mjs$/gm);
}

const listed = matches(read('src/app/mantine-styles.css'), /styles\/([A-Z]\w+)\.layer\.css/g);

test('mantine-styles.css lists every component in use, in the order of Mantine’s whole stylesheet', () => {
  const whole = read(`${CORE}/styles.layer.css`);
  const placeOf = (name: string): number =>
    whole.indexOf(/\.m_\w+[^{]*\{/.exec(read(`${CORE}/styles/${name}.layer.css`))![0]);

  expect(listed).toEqual(expect.arrayContaining(neededStyles()));
  expect(listed).toEqual(listed.toSorted((a, b) => placeOf(a) - placeOf(b)));
});
