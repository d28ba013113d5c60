export default function ProductAdminPage(): null {
  return null;
}
