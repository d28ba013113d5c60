import { installIfNeeded } from './install.js';

installIfNeeded();
