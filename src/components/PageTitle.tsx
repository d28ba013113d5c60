import { useEffect, type ReactElement } from 'react';
import { useStorefront } from '@/lib/storefront';

interface Props {
  children: string;
  /** For search engines. It stands in for the one in index.html while the page shows. */
  description?: string;
}

/** React lifts the title into the document's head. */
export function PageTitle({ children, description }: Props): ReactElement {
  const { name } = useStorefront();
  useEffect(() => {
    const meta = document.querySelector<HTMLMetaElement>('meta[name="description"]');
    if (!meta || !description) return;
    const general = meta.content;
    meta.content = description;
    return () => void (meta.content = general);
  }, [description]);

  return <title>{name ? `${children} · ${name}` : children}</title>;
}
