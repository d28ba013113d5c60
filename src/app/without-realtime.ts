/**
 * The build puts this in place of @supabase/realtime-js. supabase-js always makes a realtime client
 * and hands it each token, but the app subscribes to nothing. To use channels, remove the alias in
 * vite.config.ts.
 */
export class RealtimeClient {
  setAuth(): void {}
}
