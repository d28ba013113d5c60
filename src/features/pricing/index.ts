export { CustomerPrices } from './components/CustomerPrices';
export { ReservedPanel } from './components/ReservedPanel';
export { SpecialPrices } from './components/SpecialPrices';
