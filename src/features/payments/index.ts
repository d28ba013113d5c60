export { PaymentsReceived } from './PaymentsReceived';
export { usePayment } from './use-payment';
export { PendingPayments } from './PendingPayments';
