import { createStore, useStore, type MantineStore } from '@mantine/store';
import { useProfile } from '@/features/auth';
import { keepDraft, readDraft } from '@/lib/drafts';
import { isUntouched, newDraft, withBlankRow, type DeskDraft, type Row } from './draft';

interface Desk {
  drafts: DeskDraft[];
  /** Each tab has its own. */
  openId?: string;
}

type Change<Thing> = Partial<Thing> | ((now: Thing) => Partial<Thing>);

export interface Editor {
  draft: DeskDraft;
  change: (change: Change<DeskDraft>) => void;
  changeRow: (id: string, change: Partial<Row>) => void;
}

export interface Drafts {
  drafts: DeskDraft[];
  editor: Editor;
  open: (id: string) => void;
  /** Returns the new order's editor. */
  start: (given?: Partial<DeskDraft>) => Editor;
  close: (id: string) => void;
}

const stores = new Map<string, MantineStore<Desk>>();

/** A clerk's unfinished orders outlast the tab, and are the same in each of the browser's tabs. */
function storeOf(key: string): MantineStore<Desk> {
  const known = stores.get(key);
  if (known) return known;
  const stored = (): DeskDraft[] =>
    (JSON.parse(localStorage.getItem(key) ?? 'null') as DeskDraft[] | null) ?? [newDraft()];
  const store = createStore<Desk>({ drafts: stored(), openId: readDraft(key)?.openId });
  addEventListener('storage', (event) => {
    if (event.key === key) store.setState((desk) => ({ ...desk, drafts: stored() }));
  });
  stores.set(key, store);
  return store;
}

export function useDrafts(): Drafts {
  const key = `desk ${useProfile().id}`;
  const store = storeOf(key);
  const { drafts, openId } = useStore(store);

  function save(changes: Partial<Desk>): void {
    const desk = { ...store.getState(), ...changes };
    store.setState(desk);
    // A stock figure would be stale by the time that the draft is resumed.
    localStorage.setItem(
      key,
      JSON.stringify(desk.drafts, (name, value: unknown) => (name === 'stock_left' ? null : value)),
    );
    keepDraft(key, { openId: desk.openId ?? '' });
  }

  // It changes the draft as that stands when called, since answers from the network come between keys.
  function editorOf(draft: DeskDraft): Editor {
    const change: Editor['change'] = (how) =>
      save({
        drafts: store.getState().drafts.map((now) => {
          if (now.id !== draft.id) return now;
          const next = { ...now, ...(typeof how === 'function' ? how(now) : how) };
          return { ...next, rows: withBlankRow(next.rows) };
        }),
      });
    return {
      draft,
      change,
      changeRow: (id, changes) =>
        change(({ rows }) => ({
          rows: rows.map((row) => (row.id === id ? { ...row, ...changes } : row)),
        })),
    };
  }

  function start(given?: Partial<DeskDraft>, closedId?: string): Editor {
    const draft = newDraft(given);
    const others = store
      .getState()
      .drafts.filter((one) => one.id !== closedId && !isUntouched(one));
    save({ drafts: [...others, draft], openId: draft.id });
    return editorOf(draft);
  }

  function close(id: string): void {
    const desk = store.getState();
    const isOpen = openOf(desk).id === id;
    if (isOpen) start({}, id);
    else save({ drafts: desk.drafts.filter((one) => one.id !== id) });
  }

  return {
    drafts,
    editor: editorOf(openOf({ drafts, openId })),
    open: (id) => save({ openId: id }),
    start,
    close,
  };
}

const openOf = ({ drafts, openId }: Desk): DeskDraft =>
  drafts.find(({ id }) => id === openId) ?? (drafts.at(-1) as DeskDraft);
