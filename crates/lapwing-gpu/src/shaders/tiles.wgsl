@group(2) @binding(0) var cells: texture_2d<u32>;
// For each tile id, from the low bits up: x and y in 13 bits each, and a sheet's number or 0.
@group(3) @binding(0) var table: texture_2d<u32>;

// One triangle over the whole attachment.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

// Both textures are arrays of words, 2048 to the row.
fn word_at(index: i32) -> vec2i {
    return vec2i(index & 2047, index >> 11u);
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let layer = uniforms.layer;
    let moved = mat2x2f(layer.matrix.xy, layer.matrix.zw) * (pixel_of(position) - layer.anchor);
    let at = layer.whole + vec2i(floor(layer.fraction + moved));
    let cell = vec2i((vec2f(at) + 0.5) / vec2f(layer.tile));
    let chunk = (layer.first_chunk + (cell >> vec2u(5u))) & (layer.chunks - 1);
    let index = (chunk.y * layer.chunks.x + chunk.x) * 1024 + (cell.y & 31) * 32 + (cell.x & 31);
    let tile = textureLoad(cells, word_at(index), 0).x;
    let id = tile & 0x0fffffffu;
    let art = textureLoad(table, word_at(i32(select(0u, id, id < layer.ids))), 0).x;
    let slot = (art >> 26u) - layer.first_sheet;
    if any(at < vec2i(0)) || any(at >= layer.span) || slot >= 8u {
        discard;
    }
    let inside = clamp(at - cell * layer.tile, vec2i(0), layer.tile - 1);
    let flipped = select(inside, layer.tile - 1 - inside, (vec2u(tile) & vec2u(0x80000000u, 0x40000000u)) != vec2u(0u));
    let texel = select(flipped, flipped.yx, (tile & 0x20000000u) != 0u);
    let corner = vec2i(vec2u(art, art >> 13u) & vec2u(8191u));
    return finish(tinted(fetch(slot, corner + texel), layer.color, layer.fill), position);
}
