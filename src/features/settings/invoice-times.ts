import type { Option } from '@/components/form/sections';

export const INVOICE_TIMES: Option[] = [
  { value: 'checkout', label: 'At checkout' },
  { value: 'packing', label: 'When packed' },
  { value: 'delivery', label: 'When delivered or collected' },
];
