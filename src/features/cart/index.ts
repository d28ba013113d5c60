export { CartButton } from './components/CartButton';
export { CartLine } from './components/CartLine';
export { useAddToCart, useCart, type CartItem } from './queries';
export { RefillNotice } from './components/RefillNotice';
