import type { ReactElement } from 'react';
import { useDay } from '@/lib/use-day';
import { useUrlFilters } from '@/lib/use-url-filters';
import { orderedAmountOf } from '../amounts';
import { DayOfWork } from '../components/DayOfWork';
import { productPath, ProductScreen } from '../components/ProductScreen';
import { ProgressLink } from '../components/ProgressLink';
import { StorageSections } from '../components/StorageSections';
import { useWorksheet } from '../use-worksheet';
import { productKey, productsOf } from '../worksheet';

export default function PackByProductPage(): ReactElement {
  const day = useDay();
  const chosen = useUrlFilters().params.get('product');
  const products = productsOf(useWorksheet({ day }).data?.orders ?? []);
  const index = products.findIndex((product) => productKey(product) === chosen);
  const product = products[index];
  if (product)
    return <ProductScreen key={chosen} product={product} next={products[index + 1]} day={day} />;

  return (
    <DayOfWork way="products">
      {() => (
        <StorageSections items={products}>
          {(listed) => (
            <ProgressLink
              key={productKey(listed)}
              to={productPath(listed, day)}
              name={listed.description}
              detail={`${listed.code} · ${orderedAmountOf(listed.total)}`}
              lines={listed.rows.map(({ line }) => line)}
            />
          )}
        </StorageSections>
      )}
    </DayOfWork>
  );
}
