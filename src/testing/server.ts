import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';

export const API = import.meta.env.VITE_SUPABASE_URL;

export const server = setupServer(
  http.get(`${API}/rest/v1/storefront_view`, () =>
    HttpResponse.json({
      name: 'Kedai Ujian',
      logo_path: null,
      brand_colour: '',
      pages: [],
      landing: {},
    }),
  ),
);
