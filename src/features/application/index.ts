export { useLookups, type Lookups } from './review/lookups';
export { useChangeTerms } from './review/queries';
export { termsFields } from './review/staff-form';
