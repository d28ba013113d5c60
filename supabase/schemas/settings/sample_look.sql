-- The look and pages that were once fixed in the app. The demo has them, and a shop that was already
-- trading keeps them until its owner changes them. A new shop never gets them.

create function private.take_sample_look() returns void
language sql set search_path = ''
as $$
  update public.shop_settings
  set short_name = 'Bekal', tagline = 'delivering quality products near you', brand_colour = '#1f5138',
    logo_path = '/images/logo.svg'
  where id = true;

  insert into public.shop_pages (slug, content)
  select slug, jsonb_object_agg(field, value) from (
    select slug, field, value from private.legal_drafts()
    union all values
    ('landing', 'tab_title', 'Frozen food, wholesale'),
    ('landing', 'description', 'Frozen Malaysian food for hotels, restaurants, cafes and shops. Order at your trade prices, and pay by card or on credit.'),
    ('landing', 'overline', 'For hotels, restaurants, cafes and shops'),
    ('landing', 'title', 'Malaysian favourites, ready when your kitchen is'),
    ('landing', 'text', 'Frozen karipap, roti, satay and kuih at trade prices. Order in a minute, and pay by card or on credit.'),
    ('landing', 'picture', '/images/hero.avif'),
    ('landing', 'picture_alt', 'A table of karipap, satay, dim sum and kuih'),
    ('landing', 'catalogue_heading', 'From our freezer'),
    ('landing', 'band1_heading', 'How it works'),
    ('landing', 'band1_1_icon', 'checklist'),
    ('landing', 'band1_1_title', 'Apply once'),
    ('landing', 'band1_1_text', 'Tell us about your business. We set your prices and, if you qualify, your credit terms.'),
    ('landing', 'band1_2_icon', 'cart'),
    ('landing', 'band1_2_title', 'Order at any hour'),
    ('landing', 'band1_2_text', 'From the kitchen or the sofa. You see the total and the delivery day before you confirm.'),
    ('landing', 'band1_3_icon', 'receipt'),
    ('landing', 'band1_3_title', 'Keep the books straight'),
    ('landing', 'band1_3_text', 'Every invoice and monthly statement is there to print, and to pay by card or online banking.'),
    ('landing', 'band2_heading', 'Hygiene and safety'),
    ('landing', 'band2_1_icon', 'snowflake'),
    ('landing', 'band2_1_title', 'Kept frozen'),
    ('landing', 'band2_1_text', 'Our food is stored at -18°C, and should go straight into your freezer when it arrives.'),
    ('landing', 'band2_2_icon', 'hands'),
    ('landing', 'band2_2_title', 'Handled cleanly'),
    ('landing', 'band2_2_text', 'Orders are picked as whole packs and cartons, so nobody touches the food between packing and your kitchen.'),
    ('landing', 'band2_3_icon', 'box'),
    ('landing', 'band2_3_title', 'Sealed and checked'),
    ('landing', 'band2_3_text', 'Every order comes with an itemised invoice, so you can check each pack against it at the door.'),
    ('about', 'description', 'A Malaysian frozen-food wholesaler for hotels, restaurants, cafes, caterers and retailers.'),
    ('about', 'intro', 'Bekal is Malay for provisions: what you pack so that you are ready for the day.'),
    ('about', 'text', 'We supply frozen Malaysian snacks, breads, dishes and desserts to the people who serve them. The slow work of folding, crimping and simmering is already done, so a small team can put out the same good plate at seven in the morning and at ten at night.'),
    ('about', 'picture', '/images/foods/local.webp'),
    ('about', 'picture_alt', 'A plate of Malaysian food'),
    ('about', 'band1_heading', 'Who we serve, and when'),
    ('about', 'band1_1_icon', 'chef'),
    ('about', 'band1_1_title', 'Kitchens'),
    ('about', 'band1_1_text', 'Hotels, restaurants, cafes, caterers and bakeries get their own price list, delivery to each approved outlet, and credit of 7, 14 or 30 days if approved.'),
    ('about', 'band1_2_icon', 'shop'),
    ('about', 'band1_2_title', 'Shops'),
    ('about', 'band1_2_text', 'Mini markets, online sellers and resellers order online and collect from our office, with one short form to open an account.'),
    ('about', 'band1_3_icon', 'lorry'),
    ('about', 'band1_3_title', 'Six days a week'),
    ('about', 'band1_3_text', 'Order before {cut-off time}, {working days}, and we process it that day. We deliver in {delivery area} within {lead time}.'),
    ('catalogue', 'intro', 'A taste of what we carry. Account holders see the whole range, with sizes and prices.'),
    ('catalogue', 'description', 'Frozen spring rolls, karipap, samosas, banana fritters, murtabak and roti boom, by the pack or carton.'),
    ('catalogue', 'item_1_title', 'Spring Roll'),
    ('catalogue', 'item_1_text', 'Thin, crisp skins around shredded vegetables. Fry from frozen for the buffet or the bar.'),
    ('catalogue', 'item_1_picture', '/images/foods/spring-roll.webp'),
    ('catalogue', 'item_2_title', 'Karipap'),
    ('catalogue', 'item_2_text', 'The crimped curry puff that every tea counter needs, with a flaky crust and a warm potato filling.'),
    ('catalogue', 'item_2_picture', '/images/foods/karipap.webp'),
    ('catalogue', 'item_3_title', 'Samosa'),
    ('catalogue', 'item_3_text', 'Neat, spiced triangles that hold their crunch on a catering tray.'),
    ('catalogue', 'item_3_picture', '/images/foods/samosa.webp'),
    ('catalogue', 'item_4_title', 'Banana Fritters'),
    ('catalogue', 'item_4_text', 'Pisang goreng, ready battered: sweet and soft inside, golden outside.'),
    ('catalogue', 'item_4_picture', '/images/foods/banana-fritters.webp'),
    ('catalogue', 'item_5_title', 'Murtabak'),
    ('catalogue', 'item_5_text', 'Folded flatbread packed with egg, onion and spiced meat. A meal off the griddle in minutes.'),
    ('catalogue', 'item_5_picture', '/images/foods/murtabak.webp'),
    ('catalogue', 'item_6_title', 'Roti Boom'),
    ('catalogue', 'item_6_text', 'A small, thick, buttery coil of roti, for breakfast with dhal or a spoon of sugar.'),
    ('catalogue', 'item_6_picture', '/images/foods/roti-boom.webp'),
    ('home', 'slide_1_picture', '/images/slide-1.webp'),
    ('home', 'slide_2_picture', '/images/slide-2.webp'),
    ('home', 'slide_3_picture', '/images/slide-3.webp'),
    ('home', 'band1_heading', 'Popular categories'),
    ('home', 'band1_1_title', 'Soups'),
    ('home', 'band1_1_picture', '/images/foods/soups.webp'),
    ('home', 'band1_2_title', 'Desserts'),
    ('home', 'band1_2_picture', '/images/foods/desserts.webp'),
    ('home', 'band1_3_title', 'Snacks'),
    ('home', 'band1_3_picture', '/images/foods/snacks.webp'),
    ('home', 'band2_heading', 'Explore by categories'),
    ('home', 'band2_1_title', 'Chicken'),
    ('home', 'band2_1_picture', '/images/foods/chicken.webp'),
    ('home', 'band2_2_title', 'Local'),
    ('home', 'band2_2_picture', '/images/foods/local.webp'),
    ('home', 'band2_3_title', 'Buns'),
    ('home', 'band2_3_picture', '/images/foods/buns.webp'),
    ('application', 'horeca_picture', '/images/foods/karipap.webp'),
    ('application', 'retail_picture', '/images/foods/spring-roll.webp'),
    ('categories', 'keywords', 'Acar, Almond, Anchovies, Apam, Appetisers, Apple, Apricot, Asam Pedas, Asparagus, Avocado, Ayam
Bagel, Baguette, Banana, Baozi, Barbecue, Beans, Beef, Begedil, Berries, Biryani, Biscuits, Bread, Breakfast, Brioche, Broccoli, Broth, Brownies, Bubur, Buns, Burger, Butter
Cake, Calamari, Canapes, Caramel, Carrot, Cekodok, Cempedak, Cendol, Chapati, Cheese, Cheesecake, Chicken, Chilli, Chips, Chocolate, Churros, Coconut, Cookies, Corn, Crab, Cream, Crepes, Croissant, Croquettes, Cucur, Curry, Curry Puff, Custard
Daging, Danish, Dates, Desserts, Dhal, Dim Sum, Dips, Dodol, Dough, Doughnuts, Drumsticks, Duck, Dumplings, Durian
Eclairs, Edamame, Eel, Egg, Egg Tart, Eggplant, Empanadas, Enoki
Falafel, Fillet, Finger Food, Fish, Fish Balls, Fish Cake, Flatbread, Focaccia, Frankfurters, Fried Chicken, Fried Rice, Fries, Fritters, Fruit
Garlic, Gelato, Ginger, Gnocchi, Goat, Gravy, Grill, Gula Melaka, Gulai, Gyoza
Halibut, Halwa, Har Gow, Hash Browns, Hazelnut, Herbs, Honey, Hot Dogs, Hotpot, Hummus
Ice Cream, Idli, Ikan, Ikan Bilis, Inchi Kabin, Iced Cakes
Jackfruit, Jagung, Jalapeno, Jam, Jelly, Jemput-Jemput, Juice
Karaage, Karipap, Kaya, Kebab, Keledek, Kentang, Keropok, Ketupat, Kimchi, Korma, Kuih, Kway Teow
Laksa, Lamb, Lasagne, Lekor, Lemang, Lemon, Lemongrass, Lentils, Lobster, Local, Lontong, Lotus, Lychee
Macaroni, Mackerel, Mango, Mantou, Mashed Potato, Meatballs, Mee, Mochi, Mousse, Mozzarella, Muffins, Murtabak, Mushroom, Mussels, Mutton
Naan, Nachos, Nangka, Nasi Impit, Nasi Lemak, Noodles, Nuggets, Nuts, Nyonya
Oats, Octopus, Okra, Omelette, Onde-Onde, Onion, Onion Rings, Orange, Otak-Otak, Oxtail, Oysters
Pancakes, Pandan, Paratha, Pasta, Pastry, Patties, Pau, Peanut, Peas, Pepper, Pies, Pineapple, Pisang, Pita, Pizza, Popiah, Porridge, Potato, Prawns, Pudding, Puff Pastry, Pulut, Pumpkin
Raisins, Ramen, Ravioli, Red Bean, Rendang, Ribs, Rice, Roast, Rojak, Rolls, Roti, Roti Boom, Roti Canai, Roti Jala
Sago, Salmon, Sambal, Samosa, Sandwiches, Sardine, Satay, Sauces, Sausages, Scallops, Scones, Seafood, Sesame, Siew Mai, Snacks, Sotong, Soups, Spinach, Spring Roll, Squid, Steamboat, Sweet Potato
Tandoori, Tapioca, Taro, Tarts, Tempeh, Tempura, Teriyaki, Thosai, Toast, Tofu, Tom Yam, Tomato, Tortillas, Tuna, Turkey, Turnover
Ubi, Udang, Udon, Ulam, Unagi
Vadai, Vanilla, Veal, Vegan, Vegetables, Vegetarian, Vermicelli, Vol-au-Vent
Waffles, Wajik, Walnut, Wedges, Wholemeal, Wings, Wonton, Wraps
Yakitori, Yam, Yee Sang, Yoghurt, Yong Tau Foo, Youtiao')
  ) as texts
  group by slug
$$;
