export { CartButton } from './components/CartButton';
export { CartLine } from './components/CartLine';
export { CART_KEY, useAddToCart, useCart, type CartItem } from './queries';
