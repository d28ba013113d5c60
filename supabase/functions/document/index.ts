// Now and not on demand: it reads its packages' files, which a hosted request may not.
import '../_shared/pdf/draw-sheet.ts';
import { documentHandler } from './handler.ts';

Deno.serve(documentHandler(Deno.env.toObject()));
