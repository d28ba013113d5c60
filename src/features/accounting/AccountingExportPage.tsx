export default function AccountingExportPage(): null {
  return null;
}
