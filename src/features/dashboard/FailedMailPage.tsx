export default function FailedMailPage(): null {
  return null;
}
