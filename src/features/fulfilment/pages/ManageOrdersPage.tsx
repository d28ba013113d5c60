export default function ManageOrdersPage(): null {
  return null;
}
