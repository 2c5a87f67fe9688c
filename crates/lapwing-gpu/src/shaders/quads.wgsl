struct Quad {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) origin: vec2f,
    // A triangle's axes. For other fills, the rows of the matrix from pixels to u and v.
    @location(1) @interpolate(flat, either) axes: vec4f,
    @location(2) @interpolate(flat, either) source: vec4u,
    @location(3) @interpolate(flat, either) color: vec4f,
    @location(4) @interpolate(flat, either) paint: u32,
}

// How many pixels a quad is grown by, so that the rasteriser's rounding loses none of it.
const MARGIN: f32 = 0.25;

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) origin: vec2f,
    @location(1) axes: vec4f,
    @location(2) source: vec4u,
    @location(3) color: vec4f,
    @location(4) paint: u32,
) -> Quad {
    let x = axes.xy;
    let y = axes.zw;
    let area = x.x * y.y - x.y * y.x;
    let flat = abs(area) < 1e-12;
    let rows = vec4f(y.y, -y.x, -x.y, x.x) / select(area, 1.0, flat);
    let corner = vec2f(f32(index & 1u), f32(index >> 1u));
    let margin = MARGIN * vec2f(length(rows.xy), length(rows.zw));
    let uv = mix(-margin, 1.0 + margin, corner);
    let start = origin - uniforms.origin;
    var at = start + uv.x * x + uv.y * y;
    // Clipping is imprecise far from the target, so a huge quad is drawn as the box around it.
    let reach = abs(x) * (1.0 + margin.x) + abs(y) * (1.0 + margin.y);
    if max(reach.x, reach.y) > 16384.0 {
        let low = start + min(x, vec2f(0.0)) + min(y, vec2f(0.0)) - 1.0;
        let high = start + max(x, vec2f(0.0)) + max(y, vec2f(0.0)) + 1.0;
        at = clamp(select(low, high, corner > vec2f(0.5)), vec2f(0.0), uniforms.size);
    }
    let place = select(at, vec2f(0.0), flat) / uniforms.size * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0);
    return Quad(vec4f(place, 0.0, 1.0), origin, select(rows, axes, (paint & 255u) == TRIANGLE), source, color, paint);
}

// The sign of a cross product. Integers are exact where it is small, even if its terms wrap.
fn turn(a: vec2i, b: vec2i) -> i32 {
    let rough = f32(a.x) * f32(b.y) - f32(a.y) * f32(b.x);
    return select(sign(a.x * b.y - a.y * b.x), i32(sign(rough)), abs(rough) > 1e9);
}

// Whether a point is inside an edge of a clockwise triangle, by the top-left rule.
fn within(edge: vec2i, point: vec2i) -> bool {
    let side = turn(edge, point);
    return side > 0 || (side == 0 && (edge.y < 0 || (edge.y == 0 && edge.x > 0)));
}

fn in_triangle(centre: vec2f, axes: vec4f) -> bool {
    let point = vec2i(round(centre * 16.0));
    let given = vec4i(round(axes * 16.0));
    let corners = select(given.zwxy, given, turn(given.xy, given.zw) > 0);
    let b = corners.xy;
    let c = corners.zw;
    return within(b, point) && within(c - b, point - b) && within(-c, point - c);
}

// Where a texel of the source is in the sheet. It wraps, for a piece of a large image.
fn in_sheet(source: vec4u, texel: vec2f) -> vec2i {
    return (vec2i(source.xy) + clamp(vec2i(texel), vec2i(0), vec2i(source.zw) - 1)) & vec2i(0xffff);
}

@fragment
fn fragment(quad: Quad) -> @location(0) vec4f {
    let fill = quad.paint & 255u;
    let pixel = pixel_of(quad.position) - quad.origin;
    let rows = mat2x2f(quad.axes.xy, quad.axes.zw);
    let uv = (pixel + SAMPLE_POINT) * rows;
    var covered = all(uv >= vec2f(0.0)) && all(uv < vec2f(1.0));
    var color = quad.color;
    if fill == TRIANGLE {
        covered = in_triangle(pixel + 0.5, quad.axes);
    } else if fill == ELLIPSE {
        let out = length(uv * 2.0 - 1.0);
        covered = out < 1.0 && out >= f32(quad.source.x) / 65535.0;
    } else if fill != SOLID {
        let size = vec2f(quad.source.zw);
        let at = select(floor(uv * size), (pixel + 0.5) * rows * size - 0.5, fill == SMOOTH);
        let first = floor(at);
        // Each pixel of a large image is drawn by the one piece that has its first texel.
        covered = covered && all(in_sheet(quad.source, first) < vec2i(i32(uniforms.piece)));
        var texel = vec4f(0.0);
        for (var tap = 0u; tap < select(1u, 4u, fill == SMOOTH); tap++) {
            let near = first + vec2f(f32(tap & 1u), f32(tap >> 1u));
            let share = 1.0 - abs(at - near);
            texel += fetch(quad.paint >> 8u, in_sheet(quad.source, near)) * share.x * share.y;
        }
        color = tinted(texel, color, fill);
    }
    if !covered {
        discard;
    }
    return finish(color, quad.position);
}
