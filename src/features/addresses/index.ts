export { CustomerAddresses } from './CustomerAddresses';
export { DeliverableBadge } from './DeliverableBadge';
export { ADDRESSES_KEY, useAddresses, type Address } from './queries';
