//! Shapes for a game's own tests.

use lapwing_draw::{Rect, Vec2};

use super::outline::polygon;

/// A shape, for a game's own hit tests and for a body's [hitbox](crate::Body::hitbox). One with a
/// number that is not finite meets nothing.
///
/// ```
/// # use lapwing_world::Shape; use lapwing_draw::*;
/// let ball = Shape::circle((10.0, -3.0), 5.0);
/// let floor = Shape::segment((0.0, 0.0), (100.0, 0.0));
/// let overlap = ball.overlap(&floor).unwrap();
/// assert_eq!((overlap.normal, overlap.depth), (Vec2::NEG_Y, 2.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// An upright rectangle.
    Rect(Rect),
    /// A disc: its centre and its radius.
    Circle(Vec2, f32),
    /// A straight line between two points.
    Segment(Vec2, Vec2),
    /// Straight lines from each point to the next, with no inside.
    Chain(Vec<Vec2>),
    /// What is inside these corners. It need not be convex.
    Polygon(Vec<Vec2>),
}

/// How far one [`Shape`] is in another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlap {
    /// The way in which to move the first shape to part them. Its length is 1.
    pub normal: Vec2,
    /// How far.
    pub depth: f32,
}

/// Where a ray ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The point that it meets.
    pub point: Vec2,
    /// Out of the surface there. For a ray that starts inside, back along the ray.
    pub normal: Vec2,
    /// From the ray's start to that point.
    pub distance: f32,
    /// The body that it meets, or none for a wall or a shape.
    pub body: Option<crate::BodyId>,
}

impl RayHit {
    pub(crate) fn new(from: Vec2, to: Vec2, share: f32, normal: Vec2) -> Self {
        let point = from.lerp(to, share);
        Self { point, normal, distance: from.distance(point), body: None }
    }
}

/// A convex piece of a shape: corners, thickened by a radius.
struct Piece(Vec<Vec2>, f32);

impl Shape {
    /// The most ways out that are compared for shapes of several pieces.
    const MOST_WAYS: usize = 64;

    /// A disc.
    pub fn circle(center: impl Into<Vec2>, radius: f32) -> Self {
        Self::Circle(center.into(), radius)
    }

    /// A straight line.
    pub fn segment(from: impl Into<Vec2>, to: impl Into<Vec2>) -> Self {
        Self::Segment(from.into(), to.into())
    }

    /// Straight lines through points.
    pub fn chain(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::Chain(points.into_iter().map(Into::into).collect())
    }

    /// What is inside corners.
    pub fn polygon(corners: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::Polygon(corners.into_iter().map(Into::into).collect())
    }

    /// Its corners in order, or a circle's centre.
    pub fn points(&self) -> Vec<Vec2> {
        match self {
            Self::Rect(rect) => rect.corners().into(),
            Self::Circle(center, _) => vec![*center],
            Self::Segment(from, to) => vec![*from, *to],
            Self::Chain(points) | Self::Polygon(points) => points.clone(),
        }
    }

    /// The upright rectangle around it.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.points()).grown(self.radius())
    }

    /// The same shape, somewhere else.
    pub fn moved(&self, offset: impl Into<Vec2>) -> Self {
        let offset = offset.into();
        match self {
            Self::Rect(rect) => Self::Rect(rect.moved(offset)),
            Self::Circle(center, radius) => Self::Circle(center + offset, *radius),
            Self::Segment(from, to) => Self::Segment(from + offset, to + offset),
            Self::Chain(points) => Self::chain(points.iter().map(|point| point + offset)),
            Self::Polygon(corners) => Self::polygon(corners.iter().map(|corner| corner + offset)),
        }
    }

    /// Whether a point is inside it or on its edge.
    pub fn contains(&self, point: impl Into<Vec2>) -> bool {
        let dot = Piece(vec![point.into()], 0.0);
        self.pieces().iter().any(|piece| piece.ways_out(&dot).iter().all(|way| way.depth >= 0.0))
    }

    /// Whether the two overlap. Shapes that only touch do not.
    pub fn overlaps(&self, other: &Self) -> bool {
        !ways_out(&self.pieces(), &other.pieces()).is_empty()
    }

    /// The move that takes it clear of another shape, if they overlap. For convex shapes that is the
    /// shortest. For others it is the shortest found straight out of the faces that are involved.
    pub fn overlap(&self, other: &Self) -> Option<Overlap> {
        let (own, others) = (self.pieces(), other.pieces());
        let mut ways = ways_out(&own, &others);
        ways.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        let pairs = || own.iter().flat_map(|a| others.iter().map(move |b| (a, b)));
        let cleared = |&Overlap { normal, mut depth }: &Overlap| {
            // Out of one piece may be into the next. Each round leaves at least one pair behind.
            for _ in 0..own.len() * others.len() {
                let stuck = pairs().filter(|(a, b)| a.moved(normal * (depth + 1e-3)).is_in(b));
                let Some(further) = stuck.map(|(a, b)| a.depth(b, normal)).reduce(f32::max) else { break };
                depth = further;
            }
            Overlap { normal, depth }
        };
        ways.iter().take(Self::MOST_WAYS).map(cleared).min_by(|a, b| a.depth.total_cmp(&b.depth))
    }

    /// Where the line between two points first meets it.
    pub fn raycast(&self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Option<RayHit> {
        let (from, to) = (from.into(), to.into());
        if self.contains(from) {
            return Some(RayHit::new(from, to, 0.0, (from - to).normalize_or_zero()));
        }
        let pieces = self.pieces();
        let hits = pieces.iter().flat_map(|piece| piece.crossings(from, to - from));
        let (share, normal) =
            hits.filter(|hit| (0.0..=1.0).contains(&hit.0)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(RayHit::new(from, to, share, normal))
    }

    fn radius(&self) -> f32 {
        if let Self::Circle(_, radius) = self { radius.clamp(0.0, f32::INFINITY) } else { 0.0 }
    }

    fn pieces(&self) -> Vec<Piece> {
        let points = self.points();
        match self {
            _ if points.is_empty() || !points.iter().all(|point| (point + self.radius()).is_finite()) => {
                Vec::new()
            }
            Self::Chain(_) => points.windows(2).map(|ends| Piece(ends.into(), 0.0)).collect(),
            Self::Polygon(_) => {
                let corners: Vec<_> = points.iter().map(Vec2::to_array).collect();
                polygon(&corners).iter().map(|part| Piece(part.corners().into(), 0.0)).collect()
            }
            _ => vec![Piece(points, self.radius())],
        }
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::Rect(rect)
    }
}

/// The ways out of every pair of pieces that overlap.
fn ways_out(own: &[Piece], others: &[Piece]) -> Vec<Overlap> {
    let pairs = own.iter().flat_map(|a| others.iter().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a.is_in(b)).flat_map(|(a, b)| a.ways_out(b)).collect()
}

impl Piece {
    fn moved(&self, offset: Vec2) -> Self {
        Self(self.0.iter().map(|corner| corner + offset).collect(), self.1)
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(|(&from, &to)| (from, to - from))
    }

    fn is_in(&self, other: &Self) -> bool {
        self.ways_out(other).iter().all(|way| way.depth > 0.0)
    }

    /// How far it must go along `normal` to be wholly past another.
    fn depth(&self, other: &Self, normal: Vec2) -> f32 {
        let furthest = |piece: &Self, way: Vec2| {
            piece.0.iter().map(|corner| (corner - self.0[0]).dot(way)).fold(f32::MIN, f32::max) + piece.1
        };
        furthest(other, normal) + furthest(self, -normal)
    }

    /// Along each line that could part the two, in both directions.
    fn ways_out(&self, other: &Self) -> Vec<Overlap> {
        let faces = self.edges().chain(other.edges()).map(|(_, edge)| edge.perp());
        let is_round = self.1 + other.1 > 0.0;
        let corners = self.0.iter().filter(|_| is_round).flat_map(|a| other.0.iter().map(move |b| a - b));
        let lines = faces.chain(corners).filter_map(Vec2::try_normalize).chain([Vec2::Y, Vec2::X]);
        let both_ways = lines.flat_map(|line| [-line, line]);
        both_ways.map(|normal| Overlap { normal, depth: self.depth(other, normal) }).collect()
    }

    /// The shares of a ray at which its line crosses the outline, each with the normal there.
    fn crossings(&self, from: Vec2, ray: Vec2) -> impl Iterator<Item = (f32, Vec2)> {
        let nearest = (self.0[0] - from).dot(ray) / ray.length_squared();
        let miss = (from + ray * nearest).distance_squared(self.0[0]);
        let share = nearest - ((self.1 * self.1 - miss) / ray.length_squared()).sqrt();
        let round = (self.1 > 0.0).then(|| (share, (from + ray * share - self.0[0]).normalize_or_zero()));
        let straight = self.edges().filter_map(move |(start, edge)| {
            let (across, apart) = (ray.perp_dot(edge), start - from);
            let normal = edge.perp().normalize_or_zero() * across.signum();
            (0.0..=1.0)
                .contains(&(apart.perp_dot(ray) / across))
                .then(|| (apart.perp_dot(edge) / across, normal))
        });
        straight.chain(round)
    }
}
