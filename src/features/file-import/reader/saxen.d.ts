// The part of saxen that xml.ts uses. The package has no types of its own.
declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      handler: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: 'closeTag' | 'cdata', handler: (value: string) => void): void;
    on(event: 'text', handler: (value: string, decode: Decode) => void): void;
    on(event: 'error', handler: (error: Error) => void): void;
    write(xml: string): void;
    end(): void;
  }
}
