import { useSearchParams } from 'react-router-dom';

type Changes = Record<string, string | string[] | null>;

export interface UrlFilters {
  params: URLSearchParams;
  page: number;
  /** Changing a filter returns to the first page. An empty value removes it. */
  setFilters: (changes: Changes) => void;
  setPage: (page: number) => void;
}

export function useUrlFilters(): UrlFilters {
  const [params, setParams] = useSearchParams();

  function change(changes: Changes, replace: boolean): void {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries(changes)) {
      next.delete(name);
      for (const item of [value].flat()) if (item) next.append(name, item);
    }
    setParams(next, { replace, preventScrollReset: replace, flushSync: true });
  }

  return {
    params,
    page: Number(/^[1-9]\d{0,4}$/.exec(params.get('page') ?? '') ?? 1),
    setFilters: (changes) => change({ ...changes, page: null }, true),
    setPage: (page) => change({ page: page > 1 ? String(page) : null }, false),
  };
}
