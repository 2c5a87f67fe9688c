//! A real window, on an X server of the test's own.

use std::process::Command;
use std::sync::Arc;

use lapwing_cpu::CpuRenderer;
use lapwing_draw::*;
use lapwing_gpu::{GpuError, GpuWindow};
use winit::dpi::PhysicalSize;
use winit::event_loop::EventLoop;
use winit::platform::x11::EventLoopBuilderExtX11;
use winit::window::Window;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use crate::scene::*;

const INSIDE: &str = "LAPWING_TEST_HAS_XVFB";

#[test]
#[ignore = "needs a GPU adapter"]
fn a_window_shows_what_the_cpu_renderer_shows() {
    if std::env::var_os(INSIDE).is_some() {
        return play();
    }
    let mut xvfb = Command::new("xvfb-run");
    xvfb.args(["-a", "-s", "-screen 0 800x600x24"]).arg(std::env::current_exe().unwrap());
    let output =
        xvfb.args(["--ignored", "window::"]).env(INSIDE, "1").output().expect("this test needs xvfb-run");
    let report = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
}

fn play() {
    let events = EventLoop::builder().with_any_thread(true).build().unwrap();
    #[expect(deprecated, reason = "the test runs no event loop")]
    let window = Arc::new(events.create_window(Window::default_attributes()).unwrap());
    let open = || {
        pollster::block_on(GpuWindow::new(window.clone(), OPTIONS)).expect("this test needs a GPU adapter")
    };
    let mut gpu = open();
    let scales = [
        (ScaleMode::Fit, (160, 120)),
        (ScaleMode::Fit, (401, 240)),
        (ScaleMode::PixelPerfect, (203, 131)),
        (ScaleMode::PixelPerfect, (500, 391)),
    ];
    for (mode, size) in scales {
        for (background, blend) in
            [(SKY, Blend::Multiply), (Color::RED.faded(0.5), Blend::Add), (Color::CLEAR, Blend::Overlay)]
        {
            show(&mut gpu, &window, mode, size.into(), background, blend);
        }
    }
    let (empty, viewport) = (list((8, 8), |_| {}), Viewport::exact((8, 8)));
    for size in [uvec2(0, 0), uvec2(0, 100), uvec2(100_000, 8)] {
        gpu.present(&empty, &viewport, size).unwrap();
    }
    show(&mut gpu, &window, ScaleMode::Fill, uvec2(320, 200), SKY, Blend::Normal);
    gpu.lose_device();
    assert_eq!(gpu.present(&empty, &viewport, uvec2(8, 8)), Err(GpuError::Lost));
    drop(gpu);
    show(&mut open(), &window, ScaleMode::Native, uvec2(300, 200), SKY, Blend::Screen);
}

fn show(gpu: &mut GpuWindow, window: &Window, mode: ScaleMode, size: UVec2, background: Color, blend: Blend) {
    let _ = window.request_inner_size(PhysicalSize::new(size.x, size.y));
    assert_eq!(window.inner_size(), PhysicalSize::new(size.x, size.y));
    let layer = scattered(Grid::orthogonal((16, 16)), tileset((16, 16)), IRect::new(-1, 2, 8, 8), 0);
    let (viewport, mut canvas) = (Viewport::new(mode, uvec2(160, 120), size, 1.0), Canvas::new((0, 0)));
    canvas.begin(viewport, Moment::default());
    canvas.fill(background);
    canvas.tiles(&layer, TileStyle::default());
    canvas.sprites(&flag((24, 32), 40), [vec2(150.0, -5.0), vec2(20.0, 10.0)]);
    canvas.blended(blend, |canvas| canvas.circle((100.0, 60.0), 40.0, Color::YELLOW.faded(0.8)));
    let list = canvas.finish();
    let mut expected = Pixels::filled(size, Color::BLACK);
    CpuRenderer::new().present(list, &viewport, expected.data_mut(), size);
    expected.data_mut().iter_mut().for_each(|pixel| *pixel |= 0xff00_0000);
    // A driver may show a frame a little later, but has by the time it takes a few more.
    for _ in 0..5 {
        gpu.present(list, &viewport, size).unwrap();
        gpu.wait();
    }
    assert_alike(
        &format!("window-{mode:?}-{}-{blend:?}", size.x),
        EXACT,
        &screenshot(window, size),
        &expected,
    );
}

fn screenshot(window: &Window, size: UVec2) -> Pixels {
    let (server, _) = x11rb::connect(None).unwrap();
    let id = u64::from(window.id()) as u32;
    let image = server.get_image(ImageFormat::Z_PIXMAP, id, 0, 0, size.x as u16, size.y as u16, !0).unwrap();
    let bytes = image.reply().unwrap().data;
    let pixel = |x, y| bytes.as_chunks::<4>().0[(y * size.x + x) as usize];
    Pixels::from_fn(size, |x, y| Color::hex(u32::from_le_bytes(pixel(x, y)) & 0xff_ffff))
}
