export { DeliverableBadge } from './DeliverableBadge';
export { useAddresses, type Address } from './queries';
