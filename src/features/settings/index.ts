export { useShopSettings, type ShopSettings, type Slide } from './shop-settings';
export { INVOICE_TIMES } from './invoice-times';
