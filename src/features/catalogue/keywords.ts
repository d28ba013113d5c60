// Kinds of food that buyers look for, A to Y. None starts with Q, X or Z.
const LIST = `
Acar, Almond, Anchovies, Apam, Appetisers, Apple, Apricot, Asam Pedas, Asparagus, Avocado, Ayam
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
Yakitori, Yam, Yee Sang, Yoghurt, Yong Tau Foo, Youtiao`;

export const FOOD_KEYWORDS = LIST.trim().split(/, |\n/).sort();
