export { AuditEntries } from './AuditEntries';
export { Details } from './Details';
