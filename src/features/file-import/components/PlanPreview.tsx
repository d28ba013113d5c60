import { Button, Group, Stack, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Loaded } from '@/components/Loaded';
import { Panel } from '@/components/Panel';
import { hasCode } from '@/lib/errors';
import type { Action } from '@/lib/use-action';
import { countOf } from '@/lib/words';
import type { Remark } from '../schema/types';
import { OutdatedNotice } from './OutdatedNotice';
import { RemarkList } from './RemarkList';
import { Working } from './Working';

export interface Plan {
  problems: Remark[];
  warnings: Remark[];
}

interface Props<Planned> {
  query: UseQueryResult<Planned>;
  /** Takes the plan that was shown. */
  apply: Action<Planned, Planned>;
  changesAnything: (plan: Planned) => boolean;
  onApplied: (plan: Planned) => void;
  children: (plan: Planned) => ReactNode;
}

const isOutdated = (error: unknown): boolean => hasCode(error, 'preview_outdated');

/** What the database makes of a file: its problems, or what importing it would do. */
export function PlanPreview<Planned extends Plan>(props: Props<Planned>): ReactElement {
  const { query, apply, changesAnything, onApplied, children } = props;

  const problems = (plan: Planned): ReactElement => (
    <>
      <RemarkList
        color="red"
        title={`Correct ${countOf(plan.problems.length, 'problem')} and choose the file again`}
        remarks={plan.problems}
      />
      <Button variant="default" w="fit-content" onClick={() => void query.refetch()}>
        Check it again
      </Button>
    </>
  );
  const preview = (plan: Planned): ReactElement => (
    <Panel title="Preview">
      <Stack>
        <Text>
          {changesAnything(plan)
            ? 'Nothing changes until you apply it.'
            : 'The shop already matches this file.'}
        </Text>
        <RemarkList color="turmeric" title="Worth checking" remarks={plan.warnings} />
        {children(plan)}
        {apply.isPending && <Working label="Applying the import" done={1} />}
        <Group justify="flex-end">
          <Button
            disabled={!changesAnything(plan)}
            loading={apply.isPending}
            onClick={() =>
              apply.mutate(plan, {
                onSuccess: onApplied,
                onError: (error) => isOutdated(error) && void query.refetch(),
              })
            }
          >
            Apply import
          </Button>
        </Group>
      </Stack>
    </Panel>
  );

  if (query.isFetching) return <Working label="Comparing it with the shop" done={1} />;
  return (
    <Loaded query={query} errorTitle="The preview could not be made">
      {(plan) => (
        <>
          {isOutdated(apply.error) && <OutdatedNotice />}
          {plan.problems.length ? problems(plan) : preview(plan)}
        </>
      )}
    </Loaded>
  );
}
