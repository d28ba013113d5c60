import { Alert, Button, Group, Stack } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { FormDialog } from '@/components/form/FormDialog';
import { Loaded } from '@/components/Loaded';
import { useCan } from '@/features/auth';
import { countOf, listOf } from '@/lib/words';
import { DUE_FIELDS } from '../lists';
import { guessDueRule } from '../term-guess';
import { unknownAmong, useAddCodes, useKnownCodes } from '../unknown-codes';

function Offer({ tags, terms }: { tags: string[]; terms: string[] }): ReactElement {
  const [term, setTerm] = useState<string>();
  const canAddTerms = useCan('run-shop');
  const add = useAddCodes();
  return (
    <Alert color="turmeric" title="The file uses codes that the shop does not have">
      <Stack gap="xs">
        Add them here. Until then, their rows are among the problems below.
        {tags.length > 0 && (
          <Group justify="space-between" gap="xs">
            <span>
              Price tags: <b>{listOf(tags)}</b>
            </span>
            <Button
              loading={add.isPending}
              onClick={() => add.mutate(['price_tags', tags.map((code) => ({ code }))])}
            >
              Add {countOf(tags.length, 'price tag')}
            </Button>
          </Group>
        )}
        {terms.map((code) => (
          <Group key={code} justify="space-between" gap="xs">
            <span>
              Credit term: <b>{code}</b>
            </span>
            {canAddTerms ? (
              <Button onClick={() => setTerm(code)}>Add {code}</Button>
            ) : (
              'An owner can add it.'
            )}
          </Group>
        ))}
      </Stack>
      {term && (
        <FormDialog
          opened
          title={`Add the credit term ${term}`}
          text="When does an invoice on this term fall due?"
          fields={DUE_FIELDS}
          initial={guessDueRule(term)}
          submitLabel="Add credit term"
          onSubmit={(rule) => add.mutateAsync(['terms', [{ code: term, ...rule }]])}
          onClose={() => setTerm(undefined)}
        />
      )}
    </Alert>
  );
}

interface Props {
  rows: { price_tag?: string | null; term?: string | null }[];
  /** The preview. The count changes when it has to be made again. */
  children: (unknownCount: number) => ReactNode;
}

/** Offers to add the price tags and credit terms of a file, under the file's own codes. */
export function UnknownCodes({ rows, children }: Props): ReactElement {
  const known = useKnownCodes();
  return (
    <Loaded query={known}>
      {([knownTags, knownTerms]) => {
        const tags = unknownAmong(
          rows.map((row) => row.price_tag),
          knownTags,
        );
        const terms = unknownAmong(
          rows.map((row) => row.term),
          knownTerms,
        );
        return (
          <>
            {tags.length + terms.length > 0 && <Offer tags={tags} terms={terms} />}
            {children(tags.length + terms.length)}
          </>
        );
      }}
    </Loaded>
  );
}
