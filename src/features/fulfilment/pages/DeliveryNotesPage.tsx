export default function DeliveryNotesPage(): null {
  return null;
}
