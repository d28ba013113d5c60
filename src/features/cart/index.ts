export { CartButton } from './components/CartButton';
export { CartLine } from './components/CartLine';
export { CartLines } from './components/CartLines';
export { HoldNotice } from './components/HoldNotice';
export { useAddToCart, useCart, type CartItem } from './queries';
export { RefillNotice } from './components/RefillNotice';
