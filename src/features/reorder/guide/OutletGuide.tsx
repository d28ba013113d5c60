import type { ReactElement, ReactNode } from 'react';
import { Loaded } from '@/components/Loaded';
import { useShopper } from '@/features/auth';
import { Guide } from './Guide';
import { useOrderGuide } from './queries';

interface Props {
  /** Without one, the guide holds what all outlets buy. */
  addressId?: string;
  empty: ReactNode;
  onAdded: () => void;
}

export function OutletGuide({ addressId, empty, onAdded }: Props): ReactElement {
  const draftKey = `order guide ${useShopper().draftId} ${addressId}`;
  const own = useOrderGuide(addressId);
  // A new outlet starts from what the others buy.
  const hasHistory = own.data?.some((item) => item.times_ordered > 0) ?? true;
  const guide = useOrderGuide(hasHistory ? addressId : undefined);
  return (
    <div>
      <Loaded query={guide}>
        {(items) =>
          items.length ? (
            <Guide
              key={draftKey}
              items={items}
              addressId={addressId}
              draftKey={draftKey}
              onAdded={onAdded}
            />
          ) : (
            empty
          )
        }
      </Loaded>
    </div>
  );
}
