// Stages that start together would otherwise each begin a build, and Vite allows one at a time.
import { builtApp } from '../../supabase/local/web-app.ts';

await builtApp(undefined, {}, console.log);
