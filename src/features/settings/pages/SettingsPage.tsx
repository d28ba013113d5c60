export default function SettingsPage(): null {
  return null;
}
