import type { Database } from '../backend/database.ts';
import type { FileStore } from '../backend/file-store.ts';

/** One transaction, so an interrupted first start leaves nothing and the next one seeds again. */
export async function seedDemoOnce(
  database: Database,
  files: FileStore,
  log: (line: string) => void,
): Promise<void> {
  const inUse = await database.query(
    "select from bekal_local.steps where name = 'demo' union select from auth.users",
  );
  if (inUse.length) return;
  log('Seeding the demo shop…');
  const [
    { seedBank },
    { seedCatalogue },
    { seedChasing },
    { seedClaims },
    { seedCustomers },
    { seedDesk },
    { seedDoor },
    { seedHistory },
    { seedMessages },
    { seedPeople },
    { seedPricesAndStock },
    { seedRuns, seedZones },
    { seedSettings },
    { seedStandingOrders },
    { seedUnreadWords },
    { seedWorkingDay },
  ] = await Promise.all([
    import('./bank.ts'),
    import('./catalogue.ts'),
    import('./chasing.ts'),
    import('./claims.ts'),
    import('./customers.ts'),
    import('./desk.ts'),
    import('./door.ts'),
    import('./history.ts'),
    import('./messages.ts'),
    import('./people.ts'),
    import('./prices-and-stock.ts'),
    import('./runs.ts'),
    import('./settings.ts'),
    import('./standing.ts'),
    import('./unread-words.ts'),
    import('./working-day.ts'),
  ]);
  await database.transaction(async (sql) => {
    await seedSettings(sql);
    await seedCatalogue(sql, files);
    const ids = await seedCustomers(sql, files);
    await seedHistory(sql, ids);
    await seedWorkingDay(sql, ids);
    await seedDesk(sql, ids);
    await seedBank(sql, ids);
    await seedPeople(sql, ids);
    await seedDoor(sql, ids, files);
    await seedZones(sql, ids);
    await seedPricesAndStock(sql, ids);
    await seedChasing(sql, ids);
    await seedClaims(sql, ids);
    await seedRuns(sql, ids);
    await seedStandingOrders(sql, ids);
    await seedMessages(sql, ids);
    await seedUnreadWords(sql);
    // The past needs no mail.
    await sql.script('delete from public.mail_outbox');
    await sql.script("insert into bekal_local.steps (name) values ('demo'); analyze");
  });
}
