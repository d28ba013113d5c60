export default function StaffOrderPage(): null {
  return null;
}
