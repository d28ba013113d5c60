export default function AuditTrailPage(): null {
  return null;
}
