export default function ReceivablesPage(): null {
  return null;
}
