import { parseDate } from './dates';
import { useUrlFilters } from './use-url-filters';

/** The delivery day in the URL, or an empty string. */
export function useDay(): string {
  return parseDate(useUrlFilters().params.get('day') ?? '') ?? '';
}
