#!/usr/bin/env node
// Plain JavaScript, because it runs before anything is installed.
import { installIfNeeded } from './install.js';

installIfNeeded();
const { register } = await import('tsx/esm/api');
// Left to itself, tsx would follow a tsconfig.json in the caller's folder.
register({ tsconfig: false });
await import('../cli.ts');
