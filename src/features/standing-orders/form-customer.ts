import { createContext, use } from 'react';

/** Whose price list the form's items come from. A form hands its fields nothing but their texts. */
export const FormCustomer = createContext('');

export const useFormCustomer = (): string => use(FormCustomer);
