// An access token outlives its session by up to an hour, so the database asks Auth's own table.
import { expect, test } from 'vitest';
import { documentsOf } from '../support/accounts.ts';
import { bucketOf, upload } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { setScene } from './scene.ts';
import { FUNCTIONS, RELATIONS } from './table.ts';

test.each(['customer', 'staff'])(
  "the token of a %s's ended session opens no more than a visitor can",
  async (role) => {
    const scene = await setScene();
    const user = await backend.logIn(
      (role === 'staff' ? await backend.newStaff() : scene.customer).email,
    );
    const [{ form_url }] = await documentsOf(scene.customer);
    const calls = [];
    for (const [name, { args, call, tells }] of Object.entries(FUNCTIONS)) {
      if (call.length && !call.includes('visitor')) calls.push([name, await args(scene), tells]);
    }
    const { session_id } = JSON.parse(atob(user.token.split('.')[1]));
    await backend.sql('delete from auth.sessions where id = $1', [session_id]);

    const opened = [];
    for (const [name, { row, read }] of Object.entries(RELATIONS)) {
      if (read.includes('visitor')) continue;
      const { data } = await user.api.from(name).select().match(row(scene)).limit(1);
      if (data?.length) opened.push(name);
    }
    for (const [name, args, tells] of calls) {
      const { data, error } = await user.api.rpc(name, args);
      if (error ? error.code !== 'PT401' : (tells?.(data) ?? true))
        opened.push(`${name} ${error?.hint}`);
    }

    expect(opened).toEqual([]);
    expect((await bucketOf(user).download(form_url)).data).toBeNull();
    await expect(upload(user)).rejects.toThrow();
  },
);
