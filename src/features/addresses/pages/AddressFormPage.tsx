import { IconMapPinOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { BackButton } from '@/components/BackButton';
import { ADDRESS_FIELDS, CONTACT_FIELDS } from '@/components/form/address-fields';
import type { Edit } from '@/components/form/edits';
import { Form } from '@/components/form/Form';
import { FormActions } from '@/components/form/FormActions';
import type { Answers, Section } from '@/components/form/sections';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { confirm } from '@/components/confirm';
import { useCustomerId } from '@/features/auth';
import { paths } from '@/lib/paths';
import { toast } from '@/lib/toast';
import { useAddresses, useSaveAddress, type Address } from '../queries';

const SECTIONS: Section[] = [
  {
    title: 'Name of Address',
    fields: [
      {
        name: 'outlet_name',
        label: 'Outlet name',
        hint: 'What you call it, such as Bangsar kitchen.',
        wide: true,
      },
    ],
  },
  { title: 'Address', fields: ADDRESS_FIELDS },
  { title: 'Contact Details', fields: CONTACT_FIELDS },
];

const REAPPROVAL = {
  title: 'Save changes',
  text: 'This address is currently approved for delivery. Saving changes will require reapproval. Do you want to continue?',
  confirmLabel: 'Continue',
};

function AddressForm({ address }: { address?: Address }): ReactElement {
  const navigate = useNavigate();
  const customerId = useCustomerId();
  const save = useSaveAddress(address?.address_id);
  const draftKey = `address ${customerId} ${address?.address_id ?? 'new'}`;

  async function submit(edit: Edit, answers: Answers): Promise<boolean> {
    if (address?.is_deliverable && !(await confirm(REAPPROVAL))) return false;
    await save.mutateAsync(edit);
    toast.success(
      `${answers.outlet_name} has been saved. We will email you once we have reviewed it.`,
    );
    return true;
  }

  return (
    <Panel>
      <Form
        sections={SECTIONS}
        saved={address}
        draftKey={draftKey}
        nameField="outlet_name"
        onSave={submit}
        onSaved={() => void navigate(paths.addresses, { replace: true })}
      >
        <FormActions submitLabel="Save">
          <BackButton fallback={paths.addresses} size="md" />
        </FormActions>
      </Form>
    </Panel>
  );
}

export default function AddressFormPage(): ReactElement {
  const { addressId } = useParams();
  const addresses = useAddresses(useCustomerId());
  const verb = addressId ? 'Edit' : 'Add';

  function edit(rows: Address[]): ReactElement {
    const address = rows.find(({ address_id }) => address_id === addressId);
    if (address) return <AddressForm key={addressId} address={address} />;
    return (
      <Notice
        icon={IconMapPinOff}
        title="Address not found"
        text="It may have been removed."
        link={{ to: paths.addresses, label: 'See your addresses' }}
      />
    );
  }

  return (
    <Page
      title={`${verb} Address`}
      crumbs={[
        { label: 'Home', to: paths.home },
        { label: 'Addresses', to: paths.addresses },
        { label: verb },
      ]}
      narrow
    >
      {addressId ? <Loaded query={addresses}>{edit}</Loaded> : <AddressForm />}
    </Page>
  );
}
