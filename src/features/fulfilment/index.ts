export { DeliveryNotes } from './components/DeliveryNotes';
export { PickList } from './components/PickList';
export { ProgressBadge } from './components/ProgressBadge';
export { deliveryRows, NOT_WEIGHED } from './delivery-rows';
export { useMoveOrders } from './queries';
