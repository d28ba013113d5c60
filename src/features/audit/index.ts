export { AuditEntries } from './AuditEntries';
export { Details } from './Details';
export type { ChangeLine } from './queries';
