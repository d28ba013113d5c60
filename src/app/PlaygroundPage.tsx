import {
  Alert,
  Badge,
  Button,
  ColorSwatch,
  Group,
  Radio,
  Stack,
  Text,
  Title,
  useMantineTheme,
} from '@mantine/core';
import { IconBasket } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { Choice } from '@/components/Choice';
import { DataTable } from '@/components/DataTable';
import { Figures } from '@/components/Facts';
import { ADDRESS_FIELDS, CONTACT_FIELDS } from '@/components/form/address-fields';
import { Form } from '@/components/form/Form';
import { FormActions } from '@/components/form/FormActions';
import { SkeletonRows } from '@/components/Loaded';
import { Money } from '@/components/Money';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { QuantityInput } from '@/components/QuantityInput';
import { confirm } from '@/components/confirm';
import { toast } from '@/lib/toast';

const TONES = ['brand', 'pandan', 'turmeric', 'red', 'gray'];
const ROWS = [
  { name: 'Karipap', sen: 1250 },
  { name: 'Roti Boom', sen: 123_450 },
];

/** The theme and the shared components, in development only. */
export default function PlaygroundPage(): ReactElement {
  const [quantity, setQuantity] = useState('1');
  const { colors } = useMantineTheme();
  return (
    <Page title="Playground" intro="The theme and the shared components." narrow>
      <Stack>
        <Panel title="Colour and type">
          {TONES.map((name) => (
            <Group key={name} gap={4} mb="xs">
              {colors[name]?.map((shade, index) => (
                <ColorSwatch key={index} color={shade} title={`${name}.${index}`} />
              ))}
            </Group>
          ))}
          <Title order={2}>Headings are set in Fraunces</Title>
          <Text>Text is set in Figtree.</Text>
        </Panel>
        <Panel title="Buttons and messages">
          <Stack>
            <Group>
              <Button onClick={() => toast.success('Saved.')}>Toast</Button>
              <Button
                variant="default"
                onClick={() =>
                  void confirm({ title: 'Confirm', text: 'Are you sure?', confirmLabel: 'Yes' })
                }
              >
                Dialog
              </Button>
              {TONES.map((tone) => (
                <Badge key={tone} color={tone}>
                  {tone}
                </Badge>
              ))}
            </Group>
            <Alert color="turmeric" title="An alert" />
            <Radio.Group label="A choice" defaultValue="PKT">
              <Choice value="PKT" label="PKT" aside={<Money sen={1250} />} />
            </Radio.Group>
            <div>
              <QuantityInput
                label="Quantity"
                value={quantity}
                onType={setQuantity}
                onStep={(step) => setQuantity(String(Number(quantity) + step))}
              />
            </div>
          </Stack>
        </Panel>
        <Panel title="Data and its states">
          <DataTable
            label="Prices"
            columns={[
              { heading: 'Item', kind: 'title', cell: ({ name }) => name },
              { heading: 'Price', kind: 'figure', cell: ({ sen }) => <Money sen={sen} /> },
            ]}
            rows={ROWS}
            rowKey={({ name }) => name}
          />
          <Figures facts={[['Total', <Money sen={124_700} />]]} />
          <Notice icon={IconBasket} title="An empty state" />
          <SkeletonRows count={2} />
        </Panel>
        <Panel title="A form">
          <Form
            sections={[{ fields: [...ADDRESS_FIELDS, ...CONTACT_FIELDS] }]}
            onSubmit={(answers) => Promise.resolve(toast.info(JSON.stringify(answers)))}
          >
            <FormActions submitLabel="Check" />
          </Form>
        </Panel>
      </Stack>
    </Page>
  );
}
