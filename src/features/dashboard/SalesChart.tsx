import '@mantine/charts/styles.layer.css';
import { BarChart } from '@mantine/charts';
import type { ReactElement } from 'react';
import { formatMonth, monthName } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import type { Dashboard } from './queries';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 2 });

export function SalesChart({ sales }: Pick<Dashboard, 'sales'>): ReactElement {
  const inWords = sales
    .map((month) => `${formatMonth(month)}: ${formatMoney(month.amount_sen)}`)
    .join('; ');
  return (
    <div role="img" aria-label={inWords}>
      <BarChart
        h={300}
        data={sales.map(({ month, amount_sen }) => ({
          month: monthName(month).slice(0, 3),
          Sales: amount_sen,
        }))}
        dataKey="month"
        series={[{ name: 'Sales', color: 'brand.6' }]}
        valueFormatter={formatMoney}
        yAxisProps={{
          tickFormatter: (sen: number) => `RM${compact.format(sen / 100)}`,
          allowDecimals: false,
        }}
        barProps={{ radius: [4, 4, 0, 0] }}
        barChartProps={{ accessibilityLayer: false }}
        gridColor="gray.2"
      />
    </div>
  );
}
