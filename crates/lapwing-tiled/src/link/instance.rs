//! What an instance takes from its template.

use crate::{Object, Shape, TemplateRef};

/// Takes from a template's object all that the instance does not set, but for its tile.
pub(super) fn inherit(object: &mut Object, base: &Object, link: &TemplateRef) {
    for (own, default) in [(&mut object.name, &base.name), (&mut object.class, &base.class)] {
        if own.is_empty() {
            own.clone_from(default);
        }
    }
    if object.width <= 0.0 || object.height <= 0.0 {
        (object.width, object.height) = (base.width, base.height);
    }
    if object.shape == Shape::Rectangle {
        object.shape = base.shape.clone();
    }
    if !link.own_rotation {
        object.rotation = base.rotation;
    }
    if !link.own_opacity {
        object.opacity = base.opacity;
    }
    if !link.own_visibility {
        object.visible = base.visible;
    }
    object.properties.inherit(&base.properties);
}

/// About how many bytes an instance copies from a template's object.
pub(super) fn weight(object: &Object) -> usize {
    let shape = match &object.shape {
        Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(&points[..]),
        Shape::Text(text) => text.text.len() + text.font_family.len(),
        _ => 0,
    };
    size_of::<Object>() + shape + object.name.len() + object.class.len() + object.properties.weight()
}
