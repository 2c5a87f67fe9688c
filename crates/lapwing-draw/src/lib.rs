//! Lapwing's images, text, camera, canvas and draw list.
