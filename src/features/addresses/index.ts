export { CustomerAddresses } from './CustomerAddresses';
export { DeliverableBadge } from './DeliverableBadge';
export { DeliveryDetails } from './DeliveryDetails';
export { ADDRESSES_KEY, useAddresses, type Address } from './queries';
export { useZones, ZONES_KEY, type Zone } from './zones';
