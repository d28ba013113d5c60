export { OrderClaims } from './components/OrderClaims';
