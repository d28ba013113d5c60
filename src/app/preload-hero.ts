// The landing page's picture is its largest paint. Asked for here, it arrives while the rest of the
// app is still starting. A link in index.html would make every other page fetch it too.
if (location.pathname === '/') {
  Object.assign(new Image(), { fetchPriority: 'high', src: '/images/hero.avif' });
}
