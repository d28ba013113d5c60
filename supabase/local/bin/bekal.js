#!/usr/bin/env node
// Plain JavaScript, because it runs before anything is installed.
import { installIfNeeded } from './install.js';

installIfNeeded();
const { register } = await import('tsx/esm/api');
register();
await import('../cli.ts');
