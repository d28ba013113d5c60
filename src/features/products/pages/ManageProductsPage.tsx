export default function ManageProductsPage(): null {
  return null;
}
