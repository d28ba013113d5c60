export type Environment = Record<string, string | undefined>;

export function required(env: Environment, name: string): string {
  const value = env[name];
  if (!value) throw new Error(`${name} is not set.`);
  return value;
}

/** An address in the app. It never comes from the request, whose host a caller can choose. */
export function siteUrl(env: Environment, path: string): string {
  return required(env, 'SITE_URL').replace(/\/+$/, '') + path;
}
