import { useEffect, useRef, useState } from 'react';
import { readInWorker } from './in-worker';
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
    const reading = await readInWorker<Values>({ kind, file, mapping }, onProgress, signal).catch(
      () => UNREADABLE,
    );
    if (!signal.aborted) setState({ file, reading, readingId: String(++readings) });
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
