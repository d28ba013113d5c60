import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ApiError } from '@/lib/errors';
import { DOCUMENTS_KEY } from '@/lib/query-keys';
import type { TableRow } from '@/lib/rows';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useRead } from '@/lib/use-read';

export type Document = TableRow<'forms_user_documents'>;

export const BUCKET = 'user-documents';

const SIGNED_URL_SECONDS = 60;

/** The files of this login's own application and, with a customer, those that its colleagues gave. */
export function useDocuments(
  userId: string,
  customerId?: string | null,
): UseQueryResult<Document[]> {
  const own = `and(user_id.eq.${userId},customer_id.is.null)`;
  return useRead([...DOCUMENTS_KEY, userId, customerId], () =>
    supabase
      .from('forms_user_documents')
      .select()
      .or(customerId ? `${own},customer_id.eq.${customerId}` : own)
      .order('modified_at'),
  );
}

/** Signed afresh each time that a document is opened. */
export function useSignedUrl(path: string): UseQueryResult<string> {
  return useQuery({
    queryKey: ['signed url', path],
    gcTime: 0,
    staleTime: SIGNED_URL_SECONDS * 1000,
    async queryFn() {
      const { data, error } = await supabase.storage
        .from(BUCKET)
        .createSignedUrl(path, SIGNED_URL_SECONDS);
      if (error) throw new ApiError(error.status ?? 0, 'storage', error.message);
      return data.signedUrl;
    },
  });
}

export function useRemoveDocument(): Action<Document> {
  return useAction(async ({ form_id, form_url }, act) => {
    await act('remove_document', { form_id });
    // If this fails, a job removes the unlisted file later.
    await supabase.storage.from(BUCKET).remove([form_url]);
  }, DOCUMENTS_KEY);
}
