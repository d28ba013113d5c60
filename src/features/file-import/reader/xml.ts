import { Parser } from 'saxen';

const CHUNK_BYTES = 1024 * 1024;

export type Attribute = (name: string) => string | undefined;

interface Visitor {
  open?: (tag: string, attribute: Attribute) => void;
  /** `text` is what came since the last opening tag. */
  close?: (tag: string, text: string) => void;
  onProgress?: (done: number) => void;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

// saxen cuts a numeric reference to 16 bits, which would spoil an emoji.
const expandAstral = (text: string): string =>
  text.replace(/&#(x[\da-f]{5}|\d{5,6});/gi, (_, code: string) =>
    String.fromCodePoint(Number(`0${code}`)),
  );

/** Walks a document without building it. Writers differ in their prefixes, so none is kept. */
export function walkXml(bytes: Uint8Array | undefined, visitor: Visitor): void {
  if (!bytes) return;
  const parser = new Parser();
  let text = '';
  parser.on('openTag', (tag, attributes, decode) => {
    text = '';
    visitor.open?.(withoutPrefix(tag), (name) => {
      const all = attributes();
      const value = all[name] ?? all[`r:${name}`];
      return value && decode(value);
    });
  });
  parser.on('text', (value, decode) => {
    text += value.includes('&') ? decode(expandAstral(value)) : value;
  });
  parser.on('cdata', (value) => (text += value));
  parser.on('closeTag', (tag) => visitor.close?.(withoutPrefix(tag), text));
  parser.on('error', (error) => {
    throw error;
  });

  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    parser.write(decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true }));
    visitor.onProgress?.(at / bytes.length);
  }
  parser.end();
}
