import type { Answers, Section } from '@/components/form/sections';
import { PROFILE_KEY, useProfile } from '@/features/auth';
import { dataOf } from '@/lib/errors';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';

type Name = 'first_name' | 'last_name' | 'personal_phone';

export const PROFILE_FORM: Section<Name>[] = [
  {
    fields: [
      {
        name: 'first_name',
        label: 'First name',
        optional: true,
        maxLength: 100,
        autoComplete: 'given-name',
      },
      {
        name: 'last_name',
        label: 'Last name',
        optional: true,
        maxLength: 100,
        autoComplete: 'family-name',
      },
      {
        name: 'personal_phone',
        label: 'Phone',
        kind: 'phone',
        optional: true,
        autoComplete: 'tel-national',
      },
    ],
  },
];

export function useSaveProfile(): Action<Answers<Name>> {
  const { id } = useProfile();
  return useAction(
    async (answers) =>
      dataOf(
        await supabase
          .from('profiles')
          .update(answers as Record<Name, string | null>)
          .eq('id', id),
      ),
    PROFILE_KEY,
  );
}
