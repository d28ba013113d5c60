export { ColumnMapper } from './components/ColumnMapper';
export { FileImport, type SoundFile } from './components/FileImport';
export { FilePicker } from './components/FilePicker';
export { OutdatedNotice } from './components/OutdatedNotice';
export { RemarkList } from './components/RemarkList';
export { isSound, Remarks } from './components/Remarks';
export { Working } from './components/Working';
export type { Reading, Remark } from './schema/types';
export { useTableFile } from './use-table-file';
