export {
  amountOf,
  amountWithName,
  amountWithSize,
  priceEach,
  readAmount,
  shownAmount,
  WEIGHT_WANTED,
  type Amount,
} from './amount';
export { WeighedNote } from './components/WeighedNote';
export { CartButton } from './components/CartButton';
export { CartLine } from './components/CartLine';
export { LineNote } from './components/LineNote';
export { CreditRefusal } from './components/CreditRefusal';
export { HoldNotice } from './components/HoldNotice';
export { useAddToCart, useCart, useCartOn, useIsCartSaving, type CartItem } from './queries';
export { useQuote, type Quote } from './quote';
export { RefillNotice } from './components/RefillNotice';
