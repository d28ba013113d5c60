import { Button, CloseButton, Group, Paper, Text, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { useAddName, useOtherNames, useRemoveName } from './queries';

export function OtherNamesPanel({ code }: { code: string }): ReactElement {
  const names = useOtherNames(code);
  const add = useAddName();
  const remove = useRemoveName();
  const [typed, setTyped] = useState('');

  return (
    <Panel title="Other names">
      <Text size="sm" c="dimmed" mb="sm">
        What buyers call it in their messages, in any language. Common food words are known already.
      </Text>
      <Loaded query={names}>
        {(rows) => (
          <Group gap="xs" mb={rows.length > 0 ? 'sm' : 0}>
            {rows.map(({ name }) => (
              <Paper key={name} withBorder pl="sm" pr={4} py={2} maw="100%">
                <Group gap={4} wrap="nowrap">
                  <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
                    {name}
                  </Text>
                  <CloseButton
                    aria-label={`Remove ${name}`}
                    onClick={() => remove.mutate({ code, name })}
                  />
                </Group>
              </Paper>
            ))}
          </Group>
        )}
      </Loaded>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate({ code, name: typed }, { onSuccess: () => setTyped('') });
        }}
      >
        <Group gap="xs">
          <TextInput
            aria-label="Another name"
            placeholder="Another name"
            flex="1 1 10rem"
            maxLength={100}
            value={typed}
            onChange={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <Button type="submit" variant="default" disabled={!typed.trim()} loading={add.isPending}>
            Add name
          </Button>
        </Group>
      </form>
    </Panel>
  );
}
