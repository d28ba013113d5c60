export default function CustomerAccountPage(): null {
  return null;
}
