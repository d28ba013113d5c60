// Stages that start together would otherwise each find no build, and each make one.
import { builtApp } from '../../supabase/local/web-app.ts';

await builtApp(undefined, {}, console.log);
