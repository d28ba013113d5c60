export default function PickListPage(): null {
  return null;
}
