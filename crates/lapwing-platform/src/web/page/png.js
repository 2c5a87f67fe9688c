// The commonest PNG files, through the browser's inflater, which spares most games a decoder of their own.

/**
 * For files that the build has found sound and plain: not interlaced, and 8-bit colour or a palette.
 * @param {Uint8Array} file @returns {Promise<[number, number, Uint8Array]>} Width, height and RGBA.
 */
async function unpackPng(file) {
  const view = new DataView(file.buffer, file.byteOffset);
  /** @type {Record<string, Uint8Array<ArrayBuffer>[]>} */
  const chunks = {};
  for (let at = 8; !chunks.IEND; at += view.getUint32(at) + 12) {
    (chunks[String.fromCharCode(...file.subarray(at + 4, at + 8))] ??= []).push(file.slice(at + 8, at + 8 + view.getUint32(at)));
  }
  const [width, height, depth, kind] = [view.getUint32(16), view.getUint32(20), file[24], file[25]];
  const step = kind === 6 ? 4 : kind === 2 ? 3 : 1;
  const length = Math.ceil((width * step * depth) / 8);
  const packed = new ReadableStream({
    start(stream) {
      for (const chunk of chunks.IDAT) stream.enqueue(chunk);
      stream.close();
    },
  });
  const inflated = packed.pipeThrough(new DecompressionStream("deflate"));
  const [data, rgba] = [new Uint8Array(await new Response(inflated).arrayBuffer()), new Uint8Array(width * height * 4)];
  const [palette, alphas] = [chunks.PLTE?.[0], chunks.tRNS?.[0] ?? []];
  for (let y = 0, above = new Uint8Array(length); y < height; y++) {
    const row = data.subarray(y * (length + 1) + 1, (y + 1) * (length + 1));
    unfilter(data[y * (length + 1)], row, above, step);
    above = row;
    if (kind === 6) rgba.set(row, y * length);
    for (let x = 0, to = y * width * 4; kind !== 6 && x < width; x++, to += 4) {
      const index = kind === 2 ? x : (row[(x * depth) >> 3] >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1);
      for (let channel = 0; channel < 3; channel++) rgba[to + channel] = (kind === 2 ? row : palette)[index * 3 + channel];
      rgba[to + 3] = alphas[index] ?? 255;
    }
  }
  return [width, height, rgba];
}

/** @param {number} filter @param {Uint8Array} row @param {Uint8Array} above @param {number} step @returns {void} */
function unfilter(filter, row, above, step) {
  for (let at = 0; filter && at < row.length; at++) {
    const left = at < step ? 0 : row[at - step];
    const up = above[at];
    if (filter < 4) {
      row[at] += filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
    } else {
      const corner = at < step ? 0 : above[at - step];
      const fromLeft = Math.abs(up - corner);
      const fromUp = Math.abs(left - corner);
      const fromCorner = Math.abs(left + up - 2 * corner);
      row[at] += fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner;
    }
  }
}
