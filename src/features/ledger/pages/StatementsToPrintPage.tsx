import { Progress, Stack, Text, VisuallyHidden } from '@mantine/core';
import type { ReactElement } from 'react';
import { Loaded } from '@/components/Loaded';
import { PrintSheet } from '@/components/PrintSheet';
import { SheetRun } from '@/components/SheetView';
import { formatMonth } from '@/lib/dates';
import { paths } from '@/lib/paths';
import type { Sheet } from '@sheets/sheet';
import { statementSheet, type PrintedStatement } from '@sheets/statement-sheet';
import { monthInUrl, useRunFilters, useStatementsToPrint } from '../statements/month-run';

/** The foot of each page names the customer, so that a pile can be sorted into envelopes. */
function namedSheet(statement: PrintedStatement): Sheet {
  const sheet = statementSheet(statement);
  return { ...sheet, name: [sheet.name, statement.customer.name].filter(Boolean).join(', ') };
}

export default function StatementsToPrintPage(): ReactElement {
  const { month, show } = useRunFilters();
  const { query, progress } = useStatementsToPrint(month, show);
  const title = `Statements for ${formatMonth(month)}`;
  const reading = progress && (
    <Stack gap="xs">
      <Text role="status">
        Preparing statements: {progress.done} of {progress.total}
      </Text>
      <Progress aria-label="Statements prepared" value={(100 * progress.done) / progress.total} />
    </Stack>
  );
  return (
    <PrintSheet title={title} backTo={paths.allStatements(monthInUrl(month))} hasManyWaysIn>
      <VisuallyHidden component="h1">{title}</VisuallyHidden>
      <Loaded query={query} skeleton={reading}>
        {(statements) =>
          statements.length ? (
            <SheetRun sheets={statements.map(namedSheet)} />
          ) : (
            <Text>There are no statements to print for that month.</Text>
          )
        }
      </Loaded>
    </PrintSheet>
  );
}
