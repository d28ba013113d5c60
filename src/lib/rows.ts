import type { Database } from './database.types.ts';

type Schema = Database['public'];

/** The generator cannot tell which columns of a view or composite may be null, so name them. */
type NullableOnly<Row, Nullable extends keyof Row> = {
  [Column in keyof Row]: Column extends Nullable ? Row[Column] | null : NonNullable<Row[Column]>;
};

export type TableRow<Name extends keyof Schema['Tables']> = Schema['Tables'][Name]['Row'];

export type ViewRow<
  Name extends keyof Schema['Views'],
  Nullable extends keyof Schema['Views'][Name]['Row'] = never,
> = NullableOnly<Schema['Views'][Name]['Row'], Nullable>;

export type Composite<
  Name extends keyof Schema['CompositeTypes'],
  Nullable extends keyof Schema['CompositeTypes'][Name] = never,
> = NullableOnly<Schema['CompositeTypes'][Name], Nullable>;

type ReturnedRow<Name extends keyof Schema['Functions']> =
  Schema['Functions'][Name]['Returns'] extends (infer Row)[] ? Row : never;

export type FunctionRow<
  Name extends keyof Schema['Functions'],
  Nullable extends keyof ReturnedRow<Name> = never,
> = NullableOnly<ReturnedRow<Name>, Nullable>;
