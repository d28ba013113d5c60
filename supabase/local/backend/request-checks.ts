// Hosted Supabase refuses these requests with a 4xx. Lite takes them on trust, and then answers 500.
import type { Context, MiddlewareHandler } from 'hono';
import { z } from 'zod';

const MAX_DEPTH = 32;
const MAX_KEY_LENGTH = 1024;
const MEGABYTE = 1024 * 1024;

const text = z.string().max(MAX_KEY_LENGTH);
const count = z.int32().min(0);

const AUTH_FIELDS = z
  .looseObject({
    email: z.string().max(254),
    password: text,
    current_password: text,
    refresh_token: text,
    token: text,
    token_hash: text,
    type: text,
    data: z.looseObject({}).nullable(),
  })
  .partial();

const TRANSFER = z.looseObject({ bucketId: text, sourceKey: text, destinationKey: text });

/** By method and the first step after /object. The other routes take a file or nothing. */
const STORAGE_FIELDS: [RegExp, z.ZodType][] = [
  [
    /^POST list\//,
    z
      .looseObject({
        prefix: text,
        search: text,
        limit: count,
        offset: count,
        sortBy: z
          .looseObject({
            column: z.enum(['name', 'updated_at', 'created_at', 'last_accessed_at']),
            order: z.enum(['asc', 'desc']),
          })
          .partial(),
      })
      .partial(),
  ],
  [/^POST sign\/[^/]+$/, z.looseObject({ expiresIn: count, paths: z.array(text).max(1000) })],
  [/^POST sign\//, z.looseObject({ expiresIn: count })],
  [/^POST (copy|move)$/, TRANSFER],
  [/^DELETE [^/]+$/, z.looseObject({ prefixes: z.array(text).max(1000) })],
];

/** With PostgREST's code for a bad body, in a shape that the clients of all three APIs can read. */
export function refusal(c: Context, status: 400 | 413, message: string): Response {
  return c.json({ statusCode: String(status), code: 'PGRST102', message }, status);
}

function problemIn(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed())) {
    return 'Text cannot hold a NUL character or half of a surrogate pair.';
  }
  if (typeof value === 'number' && !Number.isFinite(value)) return 'A number is too large.';
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth === MAX_DEPTH) return `JSON can be nested at most ${MAX_DEPTH} deep.`;
  for (const inner of Array.isArray(value) ? value : Object.entries(value).flat()) {
    const problem = problemIn(inner, depth + 1);
    if (problem) return problem;
  }
  return undefined;
}

function problemInJson(body: string, shape: z.ZodType): string | undefined {
  let value: unknown;
  try {
    value = JSON.parse(body);
  } catch {
    return 'The request is not valid JSON.';
  }
  const { error } = shape.safeParse(value);
  return problemIn(value) ?? (error && z.prettifyError(error));
}

/** Reads the body, and leaves it to be read again. */
async function bodyOf(c: Context): Promise<Buffer<ArrayBuffer>> {
  const { url, method, headers } = c.req.raw;
  if (!c.req.raw.body) return Buffer.alloc(0);
  const body = Buffer.from(await c.req.raw.arrayBuffer());
  c.req.raw = new Request(url, { method, headers, body });
  return body;
}

const checkJson =
  (shape: z.ZodType): MiddlewareHandler =>
  async (c, next) => {
    const body = (await bodyOf(c)).toString();
    const problem = body && problemInJson(body, shape);
    return problem ? refusal(c, 400, problem) : next();
  };

export const checkAuthRequest = checkJson(AUTH_FIELDS);
export const checkDataRequest = checkJson(
  z.union([z.looseObject({}), z.array(z.looseObject({}))], 'Send an object, or a list of objects.'),
);

async function isFormWithFile(body: BodyInit, type: string): Promise<boolean> {
  const form = await new Response(body, { headers: { 'content-type': type } })
    .formData()
    .catch(() => []);
  return [...form].some(([, value]) => typeof value !== 'string');
}

export const checkStorageRequest: MiddlewareHandler = async (c, next) => {
  const route = c.req.path.replace('/storage/v1/object/', '');
  if (route.length > MAX_KEY_LENGTH || /\0|%00/.test(route)) {
    return refusal(c, 400, 'The name of a file is too long, or holds a NUL character.');
  }
  const [, shape] = STORAGE_FIELDS.find(([match]) => match.test(`${c.req.method} ${route}`)) ?? [];
  const type = c.req.header('content-type') ?? '';
  if (shape) {
    const body = await bodyOf(c);
    if (body.length > MEGABYTE) return refusal(c, 413, 'The request is too large.');
    const problem = problemInJson(body.toString(), shape);
    if (problem) return refusal(c, 400, problem);
  } else if (type.startsWith('multipart/') && !(await isFormWithFile(await bodyOf(c), type))) {
    return refusal(c, 400, 'The form holds no file.');
  }
  return next();
};
