// Now and not on demand: it reads its packages' files, which a hosted request may not.
import '../_shared/pdf/draw-sheet.ts';
import { notifyHandler } from './handler.ts';

Deno.serve(notifyHandler(Deno.env.toObject()));
