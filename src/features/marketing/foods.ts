export interface Food {
  name: string;
  /** The name of a file in public/images/foods. */
  picture: string;
  text: string;
}

export const FOODS: Food[] = [
  {
    name: 'Spring Roll',
    picture: 'spring-roll',
    text: 'Thin, crisp skins around shredded vegetables. Fry from frozen for the buffet or the bar.',
  },
  {
    name: 'Karipap',
    picture: 'karipap',
    text: 'The crimped curry puff that every tea counter needs, with a flaky crust and a warm potato filling.',
  },
  {
    name: 'Samosa',
    picture: 'samosa',
    text: 'Neat, spiced triangles that hold their crunch on a catering tray.',
  },
  {
    name: 'Banana Fritters',
    picture: 'banana-fritters',
    text: 'Pisang goreng, ready battered: sweet and soft inside, golden outside.',
  },
  {
    name: 'Murtabak',
    picture: 'murtabak',
    text: 'Folded flatbread packed with egg, onion and spiced meat. A meal off the griddle in minutes.',
  },
  {
    name: 'Roti Boom',
    picture: 'roti-boom',
    text: 'A small, thick, buttery coil of roti, for breakfast with dhal or a spoon of sugar.',
  },
];
