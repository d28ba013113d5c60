export { CheckoutAlerts } from './components/CheckoutAlerts';
export { DeliveryOptions } from './components/DeliveryOptions';
export { OrderReferences } from './components/OrderReferences';
export { Summary } from './components/Summary';
export type { Quote } from './queries';
export { useCheckout, type Checkout } from './use-checkout';
export { useCheckoutForm, type CheckoutForm } from './use-checkout-form';
