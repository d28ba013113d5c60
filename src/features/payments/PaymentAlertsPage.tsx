export default function PaymentAlertsPage(): null {
  return null;
}
