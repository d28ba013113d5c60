export { useShopSettings, type ShopSettings, type Slide } from './queries';
