import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { Form } from '@/components/form/Form';
import { FormActions } from '@/components/form/FormActions';
import type { Answers } from '@/components/form/sections';
import { Loaded } from '@/components/Loaded';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { paths } from '@/lib/paths';
import { GroupingsMenu } from '../components/GroupingsMenu';
import { useGroupings } from '../groupings';
import { CODE_FIELD, HALAL, productFields } from '../product-fields';
import { useCreateProduct } from '../queries';

export default function NewProductPage(): ReactElement {
  const navigate = useNavigate();
  const create = useCreateProduct();

  async function submit(answers: Answers): Promise<void> {
    const code = await create.mutateAsync(answers);
    void navigate(paths.manageProduct(code), { replace: true });
  }

  return (
    <Page
      title="New product"
      intro="Its sizes, prices and picture come next."
      crumbs={[{ label: 'Manage Products', to: paths.manageProducts }, { label: 'New product' }]}
      actions={<GroupingsMenu />}
      narrow
    >
      <Loaded query={useGroupings()}>
        {(choices) => (
          <Panel>
            <Form
              sections={[{ fields: [CODE_FIELD, ...productFields(choices)] }, HALAL]}
              draftKey="new product"
              nameField="code"
              onSubmit={submit}
            >
              <FormActions submitLabel="Create product" />
            </Form>
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
