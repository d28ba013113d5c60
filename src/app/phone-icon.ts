// A phone's home screen wants a square PNG, with room around the picture for its own mask.

const SIDE = 512;

/** `picture` is the shop's logo, or its letter on a tile of `ground`. */
export async function phoneIcon(picture: string, ground: string): Promise<string> {
  const image = new Image();
  image.crossOrigin = 'anonymous';
  image.src = picture;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = ground;
  pen.fillRect(0, 0, SIDE, SIDE);
  const scale = (SIDE * 0.66) / Math.max(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  pen.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  return canvas.toDataURL();
}
