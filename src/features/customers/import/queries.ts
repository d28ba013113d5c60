import type { ChangeLine } from '@/features/audit';
import type { UseQueryResult } from '@tanstack/react-query';
import { ADDRESSES_KEY } from '@/features/addresses';
import type { Plan, Remark, SoundFile } from '@/features/file-import';
import type { Json } from '@/lib/database.types';
import { BOOKS_KEY, LOOKUPS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useReadAs } from '@/lib/use-read';
import type { CustomerValues } from './customers.schema';
import type { InvoiceValues } from './invoices.schema';
import type { SaleValues } from './sales.schema';

interface Named {
  code: string;
  business_name: string;
}

export interface CustomerPlan extends Plan {
  customer_count: number;
  lookup_changes: number;
  added: (Named & { term: string; price_tag: string; limit_sen: number; is_on_hold: boolean })[];
  changed: (Named & { lines: ChangeLine[] })[];
  addresses_added: number;
  addresses_changed: number;
  new_agents: string[];
  new_control_accounts: string[];
}

export interface InvoicePlan extends Plan {
  file_total_sen: number;
  invoice_count: number;
  invoices_sen: number;
  credit_count: number;
  credits_sen: number;
  /** Those that the shop has already. */
  present_count: number;
  present_sen: number;
  customers: (Named & { count: number; total_sen: number })[];
}

export type CustomerFile = SoundFile<CustomerValues>;
export type InvoiceFile = SoundFile<InvoiceValues>;

const rowsOf = ({ reading }: SoundFile<unknown>): Json => reading.rows;

// A preview is slow to make, and is of no use once its file has gone.
const ONCE = { staleTime: Infinity, gcTime: 0 };

export function useCustomerPlan(
  file: CustomerFile,
  with_accounts: boolean,
): UseQueryResult<CustomerPlan> {
  return useReadAs(
    ['customer import', file.id, with_accounts],
    () => supabase.rpc('preview_customer_import', { rows: rowsOf(file), with_accounts }),
    { ...ONCE },
  );
}

export function useImportCustomers(
  file: CustomerFile,
  with_accounts: boolean,
): Action<CustomerPlan, CustomerPlan> {
  return useAction(
    async (shown, act) =>
      (await act('import_customers', {
        rows: rowsOf(file),
        with_accounts,
        expected: shown as unknown as Json,
      })) as unknown as CustomerPlan,
    BOOKS_KEY,
    ADDRESSES_KEY,
    LOOKUPS_KEY,
  );
}

export function useInvoicePlan(file: InvoiceFile): UseQueryResult<InvoicePlan> {
  return useReadAs(
    ['invoice import', file.id],
    () => supabase.rpc('preview_invoice_import', { rows: rowsOf(file) }),
    { ...ONCE },
  );
}

export function useImportInvoices(file: InvoiceFile): Action<InvoicePlan, InvoicePlan> {
  return useAction(
    async (shown, act) =>
      (await act('import_invoices', {
        rows: rowsOf(file),
        expected: shown as unknown as Json,
      })) as unknown as InvoicePlan,
    BOOKS_KEY,
  );
}

export type SalesFile = SoundFile<SaleValues>;

export interface SalesPlan {
  new_count: number;
  changed_count: number;
  present_count: number;
  old_count: number;
  problems: (Remark & { row_count: number })[];
}

export function useSalesPlan(file: SalesFile): UseQueryResult<SalesPlan> {
  return useReadAs(
    ['sales import', file.id],
    () => supabase.rpc('preview_sales_import', { rows: rowsOf(file) }),
    { ...ONCE },
  );
}

/** Takes whether rows with a problem may be left out. */
export function useImportSales(file: SalesFile): Action<boolean, SalesPlan> {
  return useAction(
    async (skip_problems, act) =>
      (await act('import_sales', { rows: rowsOf(file), skip_problems })) as unknown as SalesPlan,
  );
}

export const useClearSales = (): Action => useAction((_, act) => act('clear_past_sales'));
