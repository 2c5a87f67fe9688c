//! Showing pictures in the canvas. The page decides which renderer does, and replaces a lost one.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};

use lapwing_draw::{DrawList, Texture, UVec2, Viewport};
use lapwing_gpu::{GpuError, GpuOptions, GpuWindow};
use raw_window_handle as raw;
use wasm_bindgen::prelude::*;

use super::cpu::Cpu;
use super::host;

/// The milliseconds in each picture that may go on textures which are not drawn yet.
const UPLOAD_BUDGET: f64 = 1.0;

pub enum Display {
    Gpu(Box<GpuWindow>, VecDeque<Weak<Texture>>),
    Cpu(Cpu),
}

impl Display {
    pub fn new(gpu: Option<Gpu>) -> Self {
        gpu.map_or_else(|| Self::Cpu(Cpu::default()), |gpu| Self::Gpu(gpu.0, VecDeque::new()))
    }

    pub fn upload_soon(&mut self, texture: &Arc<Texture>) {
        if let Self::Gpu(_, uploads) = self {
            uploads.push_back(Arc::downgrade(texture));
        }
    }

    pub fn show(&mut self, list: &DrawList, viewport: &Viewport, size: UVec2) -> Result<(), GpuError> {
        match self {
            Self::Gpu(gpu, uploads) => {
                gpu.present(list, viewport, size)?;
                let start = host::now();
                while let Some(texture) = uploads.pop_front_if(|_| host::now() - start < UPLOAD_BUDGET) {
                    texture.upgrade().inspect(|texture| gpu.upload(texture));
                }
            }
            Self::Cpu(cpu) => cpu.show(list, viewport, size),
        }
        Ok(())
    }
}

/// An open GPU, on its way from [`open_gpu`] to the game.
#[wasm_bindgen]
pub struct Gpu(Box<GpuWindow>);

/// Opens a GPU on the canvas with this `data-raw-handle`. The page has already judged it fast enough.
#[wasm_bindgen(js_name = openGpu)]
pub async fn open_gpu(handle: u32) -> Result<Gpu, String> {
    let gpu =
        GpuWindow::new(Arc::new(Canvas(handle)), GpuOptions { vsync: true, allow_software: true }).await;
    gpu.map(|gpu| Gpu(gpu.into())).map_err(|error| error.to_string())
}

#[derive(Debug)]
struct Canvas(u32);

impl raw::HasWindowHandle for Canvas {
    #[expect(unsafe_code)]
    fn window_handle(&self) -> Result<raw::WindowHandle<'_>, raw::HandleError> {
        // SAFETY: this kind of handle is a number that is looked up in the page, and holds no pointer.
        Ok(unsafe { raw::WindowHandle::borrow_raw(raw::WebWindowHandle::new(self.0).into()) })
    }
}

impl raw::HasDisplayHandle for Canvas {
    fn display_handle(&self) -> Result<raw::DisplayHandle<'_>, raw::HandleError> {
        Ok(raw::DisplayHandle::web())
    }
}
