import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { BackButton } from '@/components/BackButton';
import { Form } from '@/components/form/Form';
import { FormActions } from '@/components/form/FormActions';
import type { Answers } from '@/components/form/sections';
import { Loaded } from '@/components/Loaded';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { useProfile } from '@/features/auth';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { DETAIL_FIELDS } from '../fields';
import { useLookups } from '../lookups';
import { useCreateCustomer } from '../queries';
import { customerTermsFields } from '../terms';

const DRAFT_KEY = 'new customer';

const NO_CREDIT = {
  price_tag: 'P_C.O.D',
  term: 'P_Cash',
  approved_credit_limit_sen: 0,
  approved_credit_overdue_limit_sen: 0,
};

export default function NewCustomerPage(): ReactElement {
  const navigate = useNavigate();
  const { agent } = useProfile();
  const create = useCreateCustomer();

  async function submit(answers: Answers): Promise<void> {
    const id = await create.mutateAsync(answers);
    toast.success(`${answers.business_name} has been added.`);
    const next = answers.category === 'horeca' ? 'addresses' : 'logins';
    await navigate(paths.customer(id, next), { replace: true });
  }

  return (
    <Page
      title="New customer"
      intro="It is approved at once, with no application and no login. You can order for it, and invite its people."
      crumbs={[{ label: 'Customers', to: paths.customers }, { label: 'New customer' }]}
      narrow
    >
      <Loaded query={useLookups()}>
        {(lookups) => (
          <Panel>
            <Form
              sections={[
                { title: 'Details', fields: DETAIL_FIELDS },
                { title: 'Terms', fields: customerTermsFields(lookups) },
              ]}
              initial={{ ...NO_CREDIT, agent }}
              draftKey={DRAFT_KEY}
              nameField="business_name"
              onSubmit={submit}
            >
              <FormActions submitLabel="Create customer">
                <BackButton fallback={paths.customers} size="md" />
              </FormActions>
            </Form>
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
