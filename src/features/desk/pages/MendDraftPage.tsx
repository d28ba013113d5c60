import { IconMessageOff } from '@tabler/icons-react';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { Navigate, useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { Loaded } from '@/components/Loaded';
import { Notice } from '@/components/Notice';
import { Page } from '@/components/Page';
import { useAddresses, type Address } from '@/features/addresses';
import { askedDay, chosenOption, markOf, useInboxDraft, type InboxDraft } from '@/features/inbox';
import { formatDay, today } from '@/lib/dates';
import { paths } from '@/lib/paths';
import { isBlank, newRow, PICK_UP, picked, type DeskDraft } from '../draft';
import { useDrafts } from '../use-drafts';

function asKeyed(
  draft: InboxDraft,
  addresses: Address[],
  place: string | null,
): Partial<DeskDraft> {
  const { lines = [], delivery_date, po_reference } = draft.reading ?? {};
  const outlets = addresses.map(({ address_id, outlet_name }) => ({
    id: address_id,
    name: outlet_name,
  }));
  const outlet = [...outlets, PICK_UP].find(({ id }) => id === place);
  const day = askedDay(draft, today());
  const rows = lines.map((line) => {
    const chosen = chosenOption(line);
    const item = { text: line.wanted.query || line.text, chosen };
    const unclear = { line: line.wanted, match: 'none', options: line.options } as const;
    return newRow({ item, pasted: chosen ? { line: line.wanted, match: 'found' } : unclear });
  });
  return {
    inbox: markOf(draft),
    customer: picked({ id: draft.customer_id!, name: draft.business_name ?? '' }),
    outlet: outlet ? picked(outlet) : { text: '' },
    // A day that is in doubt is left unpicked, so that the order stops there.
    day: day
      ? picked({ id: day, name: formatDay(day) })
      : { text: delivery_date ? 'Which day?' : '' },
    rows: [...rows, newRow()],
    poReference: po_reference ?? '',
  };
}

function ToDesk({ draft, addresses }: { draft: InboxDraft; addresses: Address[] }): null {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const { drafts, open, start, close } = useDrafts();
  const go = useEffectEvent(() => {
    const unfinished = drafts.find(
      ({ inbox, customer }) => inbox?.id === draft.id && customer.chosen?.id === draft.customer_id,
    );
    if (unfinished && !unfinished.rows.every(isBlank)) open(unfinished.id);
    else {
      // It may have been opened before it was read.
      if (unfinished) close(unfinished.id);
      start(asKeyed(draft, addresses, params.get('to')));
    }
    void navigate(paths.desk, { replace: true });
  });
  useEffect(() => go(), []);
  return null;
}

/** Opens one of the inbox's drafts in the desk's grid, or goes back to where its mending stopped. */
export default function MendDraftPage(): ReactElement {
  const query = useInboxDraft(useParams().draftId ?? '');
  const addresses = useAddresses(query.data?.customer_id ?? undefined);
  return (
    <Page title="Mend a draft">
      <Loaded query={query}>
        {(draft) => {
          const link = { to: paths.inbox(), label: 'Go to the inbox' };
          if (!draft)
            return (
              <Notice icon={IconMessageOff} title="This draft is not in the inbox" link={link} />
            );
          if (draft.status !== 'open' || !draft.customer_id)
            return <Navigate to={paths.inbox(draft.id)} replace />;
          return (
            <Loaded query={addresses}>{(all) => <ToDesk draft={draft} addresses={all} />}</Loaded>
          );
        }}
      </Loaded>
    </Page>
  );
}
