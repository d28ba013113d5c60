import { MAX_PICTURE_MB } from '@/lib/store-picture';
import type { SettingsForm } from '../forms';
import { ColourInput } from './ColourInput';
import { PictureInput } from './PictureInput';

export const LOOK: SettingsForm = {
  sections: [
    {
      fields: [
        {
          name: 'short_name',
          label: 'Short name',
          optional: true,
          maxLength: 40,
          hint: 'For the header and the browser’s tab. Without one, they show the company name.',
        },
        {
          name: 'tagline',
          label: 'Tagline',
          optional: true,
          maxLength: 100,
          hint: 'Under the name, at the foot of each page.',
        },
        {
          name: 'logo_path',
          label: 'Logo',
          optional: true,
          wide: true,
          hint: `JPEG, PNG or WebP, up to ${MAX_PICTURE_MB} MB. It also heads mail and documents. A square one suits the browser’s tab.`,
          // It is carried in every PDF, so it is kept small.
          Input: (props) => <PictureInput {...props} longestSide={600} />,
        },
        {
          name: 'logo_has_name',
          label: 'In the header',
          options: [
            { value: 'false', label: 'The logo and the name' },
            { value: 'true', label: 'The logo alone: it has the name' },
          ],
        },
        {
          name: 'brand_colour',
          label: 'Brand colour',
          kind: 'colour',
          optional: true,
          Input: ColourInput,
          hint: 'For buttons, links and headings.',
        },
      ],
    },
  ],
};
