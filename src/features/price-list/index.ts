export { PriceListButton } from './PriceListButton';
