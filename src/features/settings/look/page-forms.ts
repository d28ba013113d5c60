// The fields of each page that an owner writes. The database has the same names, in page_fields.
import { optionsOf, type Field, type Section } from '@/components/form/sections';
import { paths } from '@/lib/paths';
import { PictureInput } from './PictureInput';

export interface PageForm {
  slug: string;
  label: string;
  /** Where an owner can see it. */
  path?: string;
  note?: string;
  hasDraft?: boolean;
  sections: Section[];
}

const line = (name: string, label: string, more?: Partial<Field>): Field => ({
  name,
  label,
  optional: true,
  maxLength: 100,
  ...more,
});
const text = (name: string, label: string, maxLength: number, more?: Partial<Field>): Field =>
  line(name, label, { kind: 'paragraph', maxLength, wide: true, ...more });
const picture = (name: string, label: string): Field => line(name, label, { Input: PictureInput });

const ICONS = optionsOf('box cart checklist chef hands lorry receipt shop snowflake'.split(' '));
const DESCRIPTION = text('description', 'For search engines', 300, { rows: 2 });
const PICTURE = [picture('picture', 'Picture'), line('picture_alt', 'What the picture shows')];
const SETTINGS_NOTE =
  '{company}, {address}, {cut-off time}, {working days}, {lead time}, {largest order}, {delivery area} and {delivery fee} are filled in from the settings.';

const numbered = (count: number, fields: (number: number) => Field[]): Field[] =>
  Array.from({ length: count }, (_, index) => fields(index + 1)).flat();

/** Shows a long list's fields one item ahead of what is filled in. */
const afterAnother = (prefix: string, number: number, fields: Field[]): Field[] =>
  fields.map((field) => ({
    ...field,
    isShown: (form) =>
      number === 1 ||
      Object.entries(form).some(
        ([name, value]) =>
          value && name.startsWith(prefix) && Number(name.split('_')[1]) >= number - 1,
      ),
  }));

const points = (band: string, title: string): Section => ({
  title,
  fields: [
    line(`${band}_heading`, 'Heading', { wide: true }),
    ...numbered(3, (number) =>
      afterAnother(band, number, [
        line(`${band}_${number}_title`, `Point ${number}`),
        line(`${band}_${number}_icon`, `Icon of point ${number}`, {
          options: ICONS,
          placeholder: 'tick',
        }),
        text(`${band}_${number}_text`, `Text of point ${number}`, 2000, { rows: 2 }),
      ]),
    ),
  ],
});

const tiles = (band: string, title: string): Section => ({
  title,
  fields: [
    line(`${band}_heading`, 'Heading', { wide: true }),
    ...numbered(3, (number) => [
      line(`${band}_${number}_title`, `Category ${number}`),
      picture(`${band}_${number}_picture`, `Picture ${number}`),
    ]),
  ],
});

const policy = (slug: string, label: string, path: string): PageForm => ({
  slug,
  label,
  path,
  hasDraft: true,
  note: SETTINGS_NOTE,
  sections: [
    {
      fields: [
        text('summary', 'Summary', 300, { rows: 2 }),
        text('body', 'Text', 20_000, {
          rows: 18,
          hint: 'Each line is a paragraph. Start one with # to make it a heading.',
        }),
      ],
    },
  ],
});

const agreement = (slug: string, label: string): PageForm => ({
  slug,
  label,
  hasDraft: true,
  note: `A HORECA applicant agrees to this. Keep a copy before you change it, as earlier applicants agreed to the earlier text. ${SETTINGS_NOTE}`,
  sections: [
    {
      fields: [text('body', 'Text', 20_000, { rows: 18, hint: 'Each line is a numbered clause.' })],
    },
  ],
});

export const PAGE_FORMS: [PageForm, ...PageForm[]] = [
  {
    slug: 'landing',
    label: 'Front page',
    note: 'Visitors who have not logged in see it. Its picture is on the login page too.',
    sections: [
      {
        fields: [
          line('title', 'Headline', { wide: true }),
          line('overline', 'Above the headline', { wide: true }),
          text('text', 'Text', 2000),
          ...PICTURE,
          line('tab_title', 'Title of the tab'),
          line('catalogue_heading', 'Heading over the catalogue'),
          DESCRIPTION,
        ],
      },
      points('band1', 'First row of points'),
      points('band2', 'Second row of points'),
    ],
  },
  {
    slug: 'about',
    label: 'About us',
    path: paths.about,
    note: SETTINGS_NOTE,
    sections: [
      {
        fields: [
          text('intro', 'Opening', 300, { rows: 2 }),
          text('text', 'Text', 2000, { rows: 6 }),
          ...PICTURE,
          DESCRIPTION,
        ],
      },
      points('band1', 'Points'),
    ],
  },
  {
    slug: 'catalogue',
    label: 'Public catalogue',
    path: paths.catalogue,
    note: 'Up to twelve things that anyone may see, with no prices. The first three are on the front page too.',
    sections: [
      { fields: [text('intro', 'Opening', 300, { rows: 2 }), DESCRIPTION] },
      {
        title: 'Items',
        fields: numbered(12, (number) =>
          afterAnother('item', number, [
            line(`item_${number}_title`, `Item ${number}`),
            picture(`item_${number}_picture`, `Picture ${number}`),
            text(`item_${number}_text`, `Text of item ${number}`, 2000, { rows: 2 }),
          ]),
        ),
      },
    ],
  },
  {
    slug: 'home',
    label: 'Pictures on customers’ home page',
    note: 'The slides’ words are under Home page. A category leads to the products that have its name among their words.',
    sections: [
      {
        title: 'Slides',
        fields: numbered(3, (number) => [picture(`slide_${number}_picture`, `Slide ${number}`)]),
      },
      tiles('band1', 'First row of categories'),
      tiles('band2', 'Second row of categories'),
    ],
  },
  {
    slug: 'categories',
    label: 'Categories',
    note: 'Customers browse these from A to Z. Each leads to the products that have it among their words.',
    sections: [
      {
        fields: [
          text('keywords', 'Categories', 20_000, {
            rows: 14,
            hint: 'Up to 500, with commas or new lines between them.',
          }),
        ],
      },
    ],
  },
  policy('returns', 'Returns and refunds', paths.returnsPolicy),
  policy('shipping', 'Shipping and fulfilment', paths.shippingPolicy),
  policy('privacy', 'Privacy policy', paths.privacyPolicy),
  policy('terms', 'Terms of use', paths.termsOfUse),
  agreement('credit-terms', 'Application: terms and conditions'),
  agreement('data-notice', 'Application: data protection'),
  {
    slug: 'application',
    label: 'Application: pictures',
    sections: [
      {
        fields: [picture('horeca_picture', 'For kitchens'), picture('retail_picture', 'For shops')],
      },
    ],
  },
];
