const FEDERAL_TERRITORY = 'Wilayah Persekutuan';

export const STATES = [
  'Johor',
  'Kedah',
  'Kelantan',
  'Melaka',
  'Negeri Sembilan',
  'Pahang',
  'Perak',
  'Perlis',
  'Pulau Pinang',
  'Sabah',
  'Sarawak',
  'Selangor',
  'Terengganu',
  ...['Kuala Lumpur', 'Labuan', 'Putrajaya'].map((name) => `${FEDERAL_TERRITORY} ${name}`),
];

/** A suggestion only: the list is unofficial, and is downloaded when first needed. */
export async function placeOfPostcode(
  postcode: string,
): Promise<{ city: string; state: string } | undefined> {
  if (!/^\d{5}$/.test(postcode)) return undefined;
  const list = await import('malaysia-postcodes').catch(() => undefined);
  const { city, state } = list?.findPostcode(postcode) ?? {};
  return city && state ? { city, state: state.replace(/^Wp\b/, FEDERAL_TERRITORY) } : undefined;
}
