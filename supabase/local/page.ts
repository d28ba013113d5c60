import { html, raw } from 'hono/html';

export type Markup = ReturnType<typeof html>;

const STYLE = `
  body { margin: 0; background: #f3f1ec; color: #22271f; font: 16px/1.5 system-ui, sans-serif; }
  main { max-width: 46rem; margin: 0 auto; padding: 1.5rem 1rem; }
  article { background: #fff; border: 1px solid #ddd8cc; border-radius: 12px; padding: 1rem 1.25rem; margin: 1rem 0; }
  h1, h2 { margin: 0 0 .25rem; line-height: 1.25; } h2 { font-size: 1.1rem; }
  a { color: #1f5138; } small { color: #555b50; }
  pre { font: inherit; white-space: pre-wrap; overflow-wrap: anywhere; margin: .75rem 0 0; }
  button { font: inherit; padding: .6rem 1rem; margin: .25rem .25rem 0 0; border-radius: 8px; border: 1px solid #555b50; background: #fff; cursor: pointer; }
  fieldset { border: 0; padding: 0; margin: 1rem 0; } label { margin-right: 1rem; }`;

/** The frame of the local backend's own pages, which look unlike the shop on purpose. */
export function page(title: string, content: Markup): Markup {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        <style>
          ${raw(STYLE)}
        </style>
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`;
}
