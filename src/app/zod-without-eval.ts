// Zod would try `new Function`, which the content security policy forbids. It reads this setting
// as it loads, so pages without a form need not import it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
