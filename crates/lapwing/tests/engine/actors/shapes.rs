use super::*;

fn square(x: f32, y: f32) -> Shape {
    Rect::new(x, y, 10.0, 10.0).into()
}

fn cup() -> Shape {
    Shape::polygon([
        (0.0, 0.0),
        (10.0, 0.0),
        (10.0, 20.0),
        (30.0, 20.0),
        (30.0, 0.0),
        (40.0, 0.0),
        (40.0, 40.0),
        (0.0, 40.0),
    ])
}

#[test]
fn an_overlap_is_the_shortest_way_out() {
    let chain = Shape::chain([(0.0, 8.0), (5.0, 8.0), (20.0, 8.0)]);
    for (one, other, way) in [
        (square(7.0, 1.0), square(0.0, 0.0), (3.0, 0.0)),
        (Shape::circle((3.0, 4.0), 4.0), Shape::circle((0.0, 0.0), 6.0), (3.0, 4.0)),
        (Shape::circle((13.0, 14.0), 10.0), square(0.0, 0.0), (3.0, 4.0)),
        (Shape::segment((-5.0, 1.0), (15.0, 1.0)), square(0.0, 0.0), (0.0, -1.0)),
        (square(0.0, 0.0), chain, (0.0, -2.0)),
        (square(15.0, 13.0), cup(), (0.0, -3.0)),
    ] {
        let (overlap, back) = (one.overlap(&other).unwrap(), other.overlap(&one).unwrap());
        assert_near(overlap.normal * overlap.depth, way);
        assert_near(back.normal * -back.depth, way);
    }
}

#[test]
fn touching_is_not_overlapping_and_a_hollow_is_not_inside() {
    assert!(!square(10.0, 0.0).overlaps(&square(0.0, 0.0)));
    assert!(!square(15.0, 5.0).overlaps(&cup()));
    assert!(!Shape::circle((14.0, 14.0), 5.0).overlaps(&square(0.0, 0.0)));
    assert!(cup().contains((5.0, 5.0)) && !cup().contains((20.0, 5.0)));
    for nothing in
        [Shape::circle(Vec2::NAN, 1.0), Shape::circle(Vec2::ONE, f32::NAN), Shape::Polygon(Vec::new())]
    {
        assert_eq!(nothing.overlap(&square(0.0, 0.0)), None);
    }
}

#[test]
fn a_ray_meets_the_near_side() {
    let hit = cup().raycast((20.0, -10.0), (20.0, 100.0)).unwrap();
    assert_near(hit.point, (20.0, 20.0));
    assert_near(hit.normal, Vec2::NEG_Y);
    let ball = Shape::circle((10.0, 0.0), 5.0);
    assert_near(ball.raycast((0.0, 3.0), (20.0, 3.0)).unwrap().normal, (-0.8, 0.6));
    assert_eq!(ball.raycast((0.0, 6.0), (20.0, 6.0)), None);
    assert_eq!(ball.raycast((0.0, 0.0), (-20.0, 0.0)), None);
}

#[test]
fn moving_by_an_overlap_parts_any_two_shapes() {
    let (mut random, mut overlaps) = (Random::new(3), 0);
    let mut shape = || {
        let [a, b, c] = [(); 3].map(|()| random.point_in(Rect::new(0.0, 0.0, 40.0, 40.0)));
        let kinds = [
            square(a.x, a.y),
            Shape::circle(a, b.x),
            Shape::segment(a, b),
            Shape::chain([a, b, c]),
            Shape::polygon([a, b, c]),
            cup().moved(a),
        ];
        random.pick(&kinds).unwrap().clone()
    };
    for _ in 0..300 {
        let (one, other) = (shape(), shape());
        let Some(overlap) = one.overlap(&other) else { continue };
        overlaps += 1;
        assert!(!one.moved(overlap.normal * (overlap.depth + 0.002)).overlaps(&other), "{one:?} {other:?}");
    }
    assert!(overlaps > 100);
}
