export { StockPanel } from './StockPanel';
