export { useOrderGuide } from './guide/queries';
export { OrderFile } from './quick/OrderFile';
export { amountWanted, type PreviewLine } from './quick/preview';
export { matchLines } from './quick/queries';
export { ListTooLong, readList, tooManyLines, type WantedLine } from './quick/read-line';
export { RememberedChoices } from './quick/RememberedChoices';
export { ReorderShortcuts } from './ReorderShortcuts';
