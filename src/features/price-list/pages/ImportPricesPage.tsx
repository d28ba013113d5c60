export default function ImportPricesPage(): null {
  return null;
}
