// Entries on their way to the database. They are a draft, so they outlast a failed save and a reload.
import { useMemo, useSyncExternalStore } from 'react';
import { keepDraft, readDraft } from '@/lib/drafts';
import type { Entry, WorkLine } from './worksheet';

export interface Note extends Pick<WorkLine, 'order_number' | 'line_number'> {
  entry: Entry | null;
}

export type Unsaved = Note & NonNullable<WorkLine['unsaved']>;

const DRAFT = 'packing';
const listeners = new Set<() => void>();

const stored = (): string => readDraft(DRAFT)?.notes ?? '[]';

export const readUnsaved = (): Unsaved[] => JSON.parse(stored()) as Unsaved[];

function write(notes: Unsaved[]): void {
  keepDraft(DRAFT, { notes: JSON.stringify(notes) });
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useUnsaved(): Unsaved[] {
  const text = useSyncExternalStore(subscribe, stored);
  return useMemo(() => JSON.parse(text) as Unsaved[], [text]);
}

export const isOfLine =
  (line: Omit<Note, 'entry'>) =>
  (note: Note): boolean =>
    note.order_number === line.order_number && note.line_number === line.line_number;

export function addUnsaved(notes: Note[]): void {
  write([...readUnsaved().filter((note) => !notes.some(isOfLine(note))), ...notes]);
}

/** Drops what was sent, or marks its failure. A line that has been changed since stays as it is. */
export function settle(sent: Note[], failure?: WorkLine['unsaved']): void {
  write(
    readUnsaved().flatMap((note) => {
      const wasSent =
        JSON.stringify(sent.find(isOfLine(note))?.entry) === JSON.stringify(note.entry);
      if (!wasSent) return note;
      return failure ? { ...note, ...failure } : [];
    }),
  );
}
