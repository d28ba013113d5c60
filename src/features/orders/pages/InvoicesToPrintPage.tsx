import { Alert, Text, VisuallyHidden } from '@mantine/core';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { PrintSheet } from '@/components/PrintSheet';
import { SheetRun } from '@/components/SheetView';
import { formatDate, parseDate } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { formatPhone } from '@/lib/phones';
import { countOf } from '@/lib/words';
import { creditNoteSheet } from '@sheets/credit-note-sheet';
import { invoiceSheet } from '@sheets/invoice-sheet';
import { useInvoicesToPrint } from '../printing/queries';

export default function InvoicesToPrintPage(): ReactElement {
  const [params] = useSearchParams();
  const day = parseDate(params.get('day') ?? '');
  const query = useInvoicesToPrint(day, params.getAll('order'));
  const title = day ? `Invoices for ${formatDate(day)}` : 'Invoices';
  return (
    <PrintSheet title={title} backTo={paths.manageOrders} hasManyWaysIn>
      <VisuallyHidden component="h1">{title}</VisuallyHidden>
      <Loaded query={query}>
        {({ documents, notInvoiced }) => (
          <>
            {notInvoiced.length > 0 && (
              <Alert
                color="turmeric"
                className="no-print"
                title={`${countOf(notInvoiced.length, 'order')} not invoiced yet`}
              >
                Left out: {notInvoiced.join(', ')}.
              </Alert>
            )}
            {documents.length + notInvoiced.length === 0 && (
              <Text>
                {day ? 'No order is due on that day.' : 'Select orders on the Orders page first.'}
              </Text>
            )}
            <SheetRun
              sheets={documents.map((one) =>
                'entry_id' in one ? creditNoteSheet(one) : invoiceSheet(one, formatPhone),
              )}
            />
          </>
        )}
      </Loaded>
    </PrintSheet>
  );
}
