export { CustomerNotFound } from './components/CustomerNotFound';
export { useCustomer, type Customer } from './queries';
