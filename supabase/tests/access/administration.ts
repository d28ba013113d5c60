// Part of the access table in table.ts.

export const RELATIONS = {};

export const FUNCTIONS = {};
