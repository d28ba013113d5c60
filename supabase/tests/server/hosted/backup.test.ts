import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bucketOf, PNG, submitApplication } from '../../support/applications.ts';
import { ok } from '../../support/harness.ts';
import { scratchDir } from '../../support/scratch.ts';
import { commandInGuide, runOn } from './guide.ts';
import { newProject, rowCounts } from './project.ts';

test(
  "the guide's backup restores into a new project, which carries on",
  { timeout: 120_000 },
  async () => {
    const [lost, restored] = [await newProject(), await newProject()];
    onTestFinished(async () => void (await Promise.all([lost.stop(), restored.stop()])));
    const customer = await lost.newCustomer();
    const orders = [await customer.orderWorth(4200)];
    const pay = async (project, { token }) =>
      (await project.callFunction('payment', token, { type: 'credit', orders })).body.fields
        .PaymentID;
    const applicant = await submitApplication(lost, 'horeca');
    const photo = `${customer.id}/photo.heic`;
    await ok(bucketOf(customer).upload(photo, PNG, { contentType: 'image/heic' }));
    await ok(customer.api.rpc('add_document', { path: photo, file_name: 'Photo.heic' }));
    await lost.sql("delete from public.holidays where name = 'Wesak'");

    const file = join(scratchDir(), 'data.sql');
    const [backUp, restore] = ['pg_dump', 'restore.sql'].map((words) =>
      commandInGuide(words).replace('backup/data.sql', file),
    );
    const counts = await rowCounts(lost);
    await runOn(lost, backUp);
    const paidAfterBackup = await pay(lost, customer);

    await expect(runOn(lost, restore)).rejects.toThrow('Restore into a new project');
    await runOn(restored, restore);
    expect(await rowCounts(restored)).toEqual(counts);

    const returning = await restored.logIn(customer.email);

    const folder = scratchDir();
    const [secretKey] = Object.values(JSON.parse(restored.functionEnv.SUPABASE_SECRET_KEYS));
    const restoreFiles = commandInGuide('restore-files')
      .replace('https://PROJECT_REF.supabase.co', restored.url)
      .replace('sb_secret_...', secretKey)
      .replace(/backup$/, folder);
    const keep = (key) => {
      mkdirSync(dirname(join(folder, 'user-documents', key)), { recursive: true });
      writeFileSync(join(folder, 'user-documents', key), PNG);
    };
    keep(photo);
    await expect(runOn(restored, restoreFiles)).rejects.toThrow(applicant.document.path);
    keep(applicant.document.path);
    expect(await runOn(restored, restoreFiles)).toBe('Restored 2 of 2 files.\n');
    const back = await ok(bucketOf(returning).download(photo));
    expect([back.type, back.size]).toEqual(['image/heic', PNG.length]);

    const cart_id = await returning.addToCart({ ...(await restored.newProduct(800)), quantity: 1 });
    expect((await returning.order({ cart_id })).body).toEqual({ order_number: orders[0] + 1 });
    expect(await ok(returning.api.rpc('credit_status'))).toMatchObject({ outstanding_sen: 5000 });

    await runOn(restored, commandInGuide('payment_id_prefix'));
    expect([paidAfterBackup, await pay(restored, returning)]).toEqual(['PAY00001', 'BKM00001']);
  },
);
