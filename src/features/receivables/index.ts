export { CustomerAccount } from './components/CustomerAccount';
