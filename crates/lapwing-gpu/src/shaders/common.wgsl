// Colours are premultiplied, and in the order of a pixel's bytes: blue, green, red, alpha.

// The number of a `Blend` that is computed here against the backdrop, or 0 to leave it to the GPU.
override MODE: u32;
// Whether only the first slot has a sheet.
override ONE_SHEET: bool;

const SAMPLE_POINT: f32 = 0.5 - 1.0 / 64.0;

// The numbers of `Fill`.
const SMOOTH: u32 = 1u;
const TILED_TINT: u32 = 2u;
const SOLID: u32 = 3u;
const ELLIPSE: u32 = 4u;
const TRIANGLE: u32 = 5u;

struct Layer {
    matrix: vec4f,
    color: vec4f,
    anchor: vec2f,
    fraction: vec2f,
    whole: vec2i,
    span: vec2i,
    tile: vec2i,
    first_chunk: vec2i,
    chunks: vec2i,
    ids: u32,
    fill: u32,
    first_sheet: u32,
}

struct Uniforms {
    size: vec2f,
    origin: vec2f,
    piece: u32,
    swap: u32,
    @align(16) layer: Layer,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(1) @binding(0) var sheet0: texture_2d<f32>;
@group(1) @binding(1) var sheet1: texture_2d<f32>;
@group(1) @binding(2) var sheet2: texture_2d<f32>;
@group(1) @binding(3) var sheet3: texture_2d<f32>;
@group(1) @binding(4) var sheet4: texture_2d<f32>;
@group(1) @binding(5) var sheet5: texture_2d<f32>;
@group(1) @binding(6) var sheet6: texture_2d<f32>;
@group(1) @binding(7) var sheet7: texture_2d<f32>;
@group(1) @binding(8) var backdrop: texture_2d<f32>;

fn fetch(slot: u32, at: vec2i) -> vec4f {
    if ONE_SHEET {
        return textureLoad(sheet0, at, 0);
    }
    switch slot {
        case 0u: { return textureLoad(sheet0, at, 0); }
        case 1u: { return textureLoad(sheet1, at, 0); }
        case 2u: { return textureLoad(sheet2, at, 0); }
        case 3u: { return textureLoad(sheet3, at, 0); }
        case 4u: { return textureLoad(sheet4, at, 0); }
        case 5u: { return textureLoad(sheet5, at, 0); }
        case 6u: { return textureLoad(sheet6, at, 0); }
        default: { return textureLoad(sheet7, at, 0); }
    }
}

// The list's pixel that a fragment is.
fn pixel_of(position: vec4f) -> vec2f {
    return floor(position.xy) + uniforms.origin;
}

fn tinted(texel: vec4f, color: vec4f, fill: u32) -> vec4f {
    let tiled = vec4f((texel.rgb + 1.0 - texel.a) * texel.a, texel.a);
    return color * select(texel, tiled, fill == TILED_TINT);
}

fn hard_light(below: vec3f, above: vec3f) -> vec3f {
    return select(1.0 - 2.0 * (1.0 - below) * (1.0 - above), 2.0 * below * above, above <= vec3f(0.5));
}

// The W3C's blend functions, of colours that are not premultiplied.
fn mixed(below: vec3f, above: vec3f) -> vec3f {
    // Under any step between two colours, and over any rounding error.
    let tiny = vec3f(1e-5);
    switch MODE {
        case 2u: { return below * above; }
        case 4u: { return hard_light(above, below); }
        case 5u: { return min(below, above); }
        case 6u: { return max(below, above); }
        case 7u: { return min(below / max(1.0 - above, tiny), vec3f(1.0)); }
        case 8u: {
            let burnt = 1.0 - min((1.0 - below) / max(above, tiny), vec3f(1.0));
            return select(burnt, vec3f(1.0), 1.0 - below < tiny);
        }
        case 9u: { return hard_light(below, above); }
        case 10u: {
            let lifted = select(sqrt(below), ((16.0 * below - 12.0) * below + 4.0) * below, below <= vec3f(0.25));
            return below + (2.0 * above - 1.0) * select(lifted - below, below * (1.0 - below), above <= vec3f(0.5));
        }
        default: { return abs(below - above); }
    }
}

fn straight(color: vec4f) -> vec3f {
    return min(color.rgb / max(color.a, 1e-5), vec3f(1.0));
}

// What a fragment of this colour writes.
fn finish(color: vec4f, position: vec4f) -> vec4f {
    if MODE == 0u {
        return select(color, color.bgra, uniforms.swap != 0u);
    }
    // Whole steps, as in the CPU renderer: dodging and burning magnify any difference.
    let above = floor(color * 255.0 + 0.5) / 255.0;
    let below = textureLoad(backdrop, vec2i(position.xy), 0);
    let both = vec4f(mixed(straight(below), straight(above)), 1.0) * above.a * below.a;
    return above * (1.0 - below.a) + below * (1.0 - above.a) + both;
}
