// Asked for here, these arrive while the rest of the app is still starting. Links in index.html would
// compete with the script for the network.

// A typeface that comes after the first paint shifts the layout.
for (const font of ['600 1em Fraunces', '1em "Figtree Variable"']) {
  document.fonts.load(font).catch(() => undefined);
}
