export { ReorderShortcuts } from './ReorderShortcuts';
