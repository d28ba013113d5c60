export { orderedAmountOf } from './amounts';
export { byStorage } from './storage';
