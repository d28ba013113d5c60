export { OutletGuide } from './guide/OutletGuide';
export { QuickOrder } from './quick/QuickOrder';
export { ReorderShortcuts } from './ReorderShortcuts';
