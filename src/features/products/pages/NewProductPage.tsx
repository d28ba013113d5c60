export default function NewProductPage(): null {
  return null;
}
