export default function CreditNotePage(): null {
  return null;
}
