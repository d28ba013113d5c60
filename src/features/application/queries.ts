import type { UseQueryResult } from '@tanstack/react-query';
import type { Edit } from '@/components/form/edits';
import { PROFILE_KEY, useProfile } from '@/features/auth';
import { dataOf } from '@/lib/errors';
import { APPLICATIONS_KEY, DOCUMENTS_KEY } from '@/lib/query-keys';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { useRecord } from '@/lib/use-read';
import type { Application, Category, FormTable, Outlet } from './application';

/** Null when there is no such user. */
export function useApplication(userId: string): UseQueryResult<Application | null> {
  return useRecord([...APPLICATIONS_KEY, userId], () =>
    supabase.rpc('get_application', { user_id: userId }),
  );
}

export function useMyApplication(): UseQueryResult<Application | null> {
  return useApplication(useProfile().id);
}

// The profile too: a refusal may mean that another tab has submitted the application.
const STALE = [DOCUMENTS_KEY, PROFILE_KEY];

export function useStartApplication(): Action<Category> {
  return useAction((category, act) => act('start_application', { category }), ...STALE);
}

const ALREADY_THERE = '23505';

export function useSaveAnswers(form: FormTable, isStored: boolean): Action<Edit> {
  const user_id = useProfile().id;
  return useAction(
    async ({ changes, expected }, act) => {
      if (!isStored) {
        // The forms are described by these tables' column names, and the database checks the rest.
        const reply = await supabase.from(form).insert({ ...changes, user_id } as never);
        // If another device got there first, these answers are an edit of its.
        if (reply.error?.code !== ALREADY_THERE) return dataOf(reply);
      }
      return act('change_application_form', { form, changes, expected });
    },
    ...STALE,
  );
}

export function useSignForm(form: FormTable): Action {
  const user_id = useProfile().id;
  return useAction(
    async () => dataOf(await supabase.from(form).upsert({ is_signed: true, user_id } as never)),
    ...STALE,
  );
}

/** The id is made in the browser, so that saving again after a lost reply adds no second outlet. */
export function useSaveOutlet(outlet_id: string, isStored: boolean): Action<Edit> {
  const user_id = useProfile().id;
  const form = 'forms_outlet_information';
  return useAction(
    async ({ changes, expected }, act) => {
      if (isStored) return act('change_application_form', { form, outlet_id, changes, expected });
      const outlet = { ...changes, user_id, outlet_information_id: outlet_id } as Outlet;
      return dataOf(await supabase.from(form).upsert(outlet));
    },
    ...STALE,
  );
}

export function useDeleteOutlets(): Action<Outlet[]> {
  return useAction(
    async (outlets) => {
      const ids = outlets.map((outlet) => outlet.outlet_information_id);
      return dataOf(
        await supabase.from('forms_outlet_information').delete().in('outlet_information_id', ids),
      );
    },
    ...STALE,
  );
}

export function useSubmitApplication(): Action {
  return useAction((_, act) => act('submit_application'), ...STALE);
}

export function useReapply(): Action {
  return useAction((_, act) => act('reapply'), ...STALE);
}
