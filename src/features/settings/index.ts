export { useShopSettings, type ShopSettings, type Slide } from './shop-settings';
