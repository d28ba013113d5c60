export { useShopSettings, type ShopSettings } from './queries';
