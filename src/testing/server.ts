import { setupServer } from 'msw/node';

export const API = import.meta.env.VITE_SUPABASE_URL;

export const server = setupServer();
