import { useEffect, useRef, useState } from 'react';
import { keepChoice, lastChoice } from './column-choices';
import { readInWorker } from './in-worker';
import { recall } from './reader/recall';
import type { FileSchema, Mapping, Reading } from './schema/types';

const UNREADABLE: Reading<never> = {
  rows: [],
  problems: [{ line: 1, message: 'The file could not be opened. Choose it again.' }],
  notes: [],
  headings: [],
  mapping: {},
};

interface State<Values> {
  file?: File;
  /** While a new mapping is being read, this has that mapping and the last one's rows. */
  reading?: Reading<Values>;
  /** From 0 to 1, while a file is being read. */
  progress?: number;
  /** Differs for every reading. */
  readingId?: string;
  /** Its columns are matched as they last were by hand, and not by their headings alone. */
  isRecalled?: boolean;
}

export interface TableFile<Values> extends State<Values> {
  choose: (file: File) => void;
  remap: (mapping: Mapping) => void;
  clear: () => void;
}

let readings = 0;

/** The file that someone has chosen, read in a worker. A new choice cancels the last. */
export function useTableFile<Values>({ kind }: FileSchema<Values>): TableFile<Values> {
  const [state, setState] = useState<State<Values>>({});
  const work = useRef<AbortController>(undefined);
  useEffect(() => () => work.current?.abort(), []);

  async function read(file: File, mapping?: Mapping): Promise<void> {
    work.current?.abort();
    const { signal } = (work.current = new AbortController());
    setState(({ reading }) => ({
      file,
      progress: 0,
      reading: mapping && reading && { ...reading, mapping },
    }));
    const onProgress = (progress: number): void => setState((now) => ({ ...now, progress }));
    const readWith = (mapping?: Mapping): Promise<Reading<Values>> =>
      readInWorker<Values>({ kind, file, mapping }, onProgress, signal).catch(() => UNREADABLE);
    const [first, choice] = await Promise.all([
      readWith(mapping),
      mapping ? null : lastChoice(kind),
    ]);
    const recalled = choice && !signal.aborted && recall(choice, first);
    const reading = recalled ? await readWith(recalled) : first;
    if (signal.aborted) return;
    if (mapping && reading.rows.length > 0) void keepChoice(kind, reading);
    setState({ file, reading, readingId: String(++readings), isRecalled: Boolean(recalled) });
  }

  return {
    ...state,
    choose: (file) => void read(file),
    remap: (mapping) => void (state.file && read(state.file, mapping)),
    clear() {
      work.current?.abort();
      setState({});
    },
  };
}
