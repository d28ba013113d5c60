import { Anchor, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import type { ChangeLine } from './queries';

const SHOWN_AT_FIRST = 5;

export function Details({ lines }: { lines: ChangeLine[] }): ReactElement {
  const [isWhole, { toggle }] = useDisclosure();
  const isLong = lines.length > SHOWN_AT_FIRST + 1;

  return (
    <Text component="div" size="sm" style={{ overflowWrap: 'anywhere' }}>
      {(isLong && !isWhole ? lines.slice(0, SHOWN_AT_FIRST) : lines).map(
        ({ label, from, value }) => (
          <div key={label}>
            <Text span inherit c="dimmed">
              {label && `${label}: `}
            </Text>
            {from === undefined ? (
              value
            ) : (
              <>
                {from} → <b>{value}</b>
              </>
            )}
          </div>
        ),
      )}
      {isLong && (
        <Anchor component="button" inherit py={2} aria-expanded={isWhole} onClick={toggle}>
          {isWhole ? 'Show less' : `Show ${lines.length - SHOWN_AT_FIRST} more`}
        </Anchor>
      )}
    </Text>
  );
}
