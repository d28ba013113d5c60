// Renaming and deleting. The database refuses whatever has been sold.
import { useAction, type Action } from '@/lib/use-action';
import { dropPicture } from './picture';
import { PRODUCTS_KEY } from './queries';

/** Answers with the code as stored. */
export function useRenameProduct(code: string): Action<string, string> {
  return useAction((new_code, act) => act('rename_product', { code, new_code }));
}

export function useDeleteProduct(code: string): Action {
  return useAction(async (_, act) => dropPicture(await act('delete_product', { code })));
}

export function useRenameSize(code: string): Action<{ uom: string; new_uom: string }> {
  return useAction((size, act) => act('rename_product_size', { code, ...size }), PRODUCTS_KEY);
}

export function useDeleteSize(code: string): Action<string> {
  return useAction((uom, act) => act('delete_product_size', { code, uom }), PRODUCTS_KEY);
}

export function useDeleteBrand(): Action<string> {
  return useAction((brand, act) => act('delete_brand', { brand }), PRODUCTS_KEY, ['brands']);
}

/** Answers with how many products it took off sale. */
export function useWithdrawBrand(): Action<string, number> {
  return useAction((brand, act) => act('withdraw_brand', { brand }), PRODUCTS_KEY, ['brands']);
}
