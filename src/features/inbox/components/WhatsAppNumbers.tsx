import { Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { FormDialog } from '@/components/form/FormDialog';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { useProfile } from '@/features/auth';
import { useShopSettings } from '@/features/settings';
import { formatDate } from '@/lib/dates';
import { formatPhone } from '@/lib/phones';
import {
  useConsentWording,
  useNumbers,
  useRemoveNumber,
  useStartNotices,
  type WhatsAppNumber,
} from '../notices';

function stateOf({ agreed_at, agreed_by_email, stopped_at }: WhatsAppNumber): string {
  if (!agreed_at) return 'Its messages are taken as this account’s. It gets no notices.';
  return stopped_at
    ? `It sent STOP on ${formatDate(stopped_at)}, and gets nothing until it sends START.`
    : `Gets notices. Added by ${agreed_by_email} on ${formatDate(agreed_at)}.`;
}

/** For a customer's manager, and for staff. */
export function WhatsAppNumbers({ customerId }: { customerId: string }): ReactElement {
  const isStaff = useProfile().is_admin;
  const isOffered = useShopSettings().data?.sends_whatsapp_notices;
  const wording = useConsentWording().data;
  const start = useStartNotices(customerId);
  const remove = useRemoveNumber(customerId);
  const [isAdding, adding] = useDisclosure();
  const add = isOffered && wording && (
    <Button variant="default" onClick={adding.open}>
      Add a number
    </Button>
  );
  return (
    <Panel title="WhatsApp" action={add}>
      <Loaded query={useNumbers(customerId)}>
        {(numbers) => (
          <Stack gap="sm">
            {numbers.length === 0 && (
              <Text c="dimmed">
                {isOffered
                  ? 'Add a number to be told there when an order is confirmed, short or on its way.'
                  : 'No number has been remembered from the inbox, and the shop sends no notices.'}
              </Text>
            )}
            {numbers.map((number) => {
              const verb = number.agreed_at ? 'End notices' : 'Forget';
              return (
                <Group key={number.phone} justify="space-between" wrap="nowrap" gap="xs">
                  <div style={{ overflowWrap: 'anywhere' }}>
                    <b>{formatPhone(number.phone)}</b>
                    <Text size="sm" c="dimmed">
                      {stateOf(number)}
                    </Text>
                  </div>
                  <Button
                    variant="subtle"
                    color="red"
                    size="compact-sm"
                    flex="none"
                    aria-label={`${verb}: ${formatPhone(number.phone)}`}
                    loading={remove.isPending && remove.variables === number.phone}
                    onClick={() => remove.mutate(number.phone)}
                  >
                    {verb}
                  </Button>
                </Group>
              );
            })}
          </Stack>
        )}
      </Loaded>
      <FormDialog
        opened={isAdding}
        title="Notices on WhatsApp"
        text={wording ?? ''}
        fields={[{ name: 'phone', label: 'WhatsApp number', kind: 'phone', wide: true }]}
        submitLabel={isStaff ? 'They have agreed' : 'Agree'}
        onSubmit={({ phone }) => start.mutateAsync(String(phone))}
        onClose={adding.close}
      />
    </Panel>
  );
}
