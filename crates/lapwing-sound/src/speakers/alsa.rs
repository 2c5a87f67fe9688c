//! The few calls of ALSA that play sound. They are looked up at run time, so that a game builds with
//! no dev package and starts with no ALSA. PulseAudio and PipeWire are reached through its `default`.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::time::Duration;

use libloading::Library;

const STREAM_PLAYBACK: c_int = 0;
const NONBLOCK: c_int = 1;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
/// File, line, function, error, format, and a `va_list`.
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

pub(super) struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    nonblock: unsafe extern "C" fn(Pcm, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    describe: unsafe extern "C" fn(c_int) -> *const c_char,
}

/// An open device for 16-bit stereo.
pub(super) struct Device<'a> {
    alsa: &'a Alsa,
    pcm: Pcm,
    samples: Vec<[i16; 2]>,
}

extern "C" fn say_nothing(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

impl Alsa {
    /// Also keeps ALSA from printing its own complaints on this thread.
    pub fn load() -> Result<Self, libloading::Error> {
        // SAFETY: loading ALSA has no preconditions, each type is the one that its headers declare, and
        // the library is never unloaded, so the pointers stay good.
        unsafe {
            let library = &*Box::leak(Box::new(Library::new("libasound.so.2")?));
            library.get::<unsafe extern "C" fn(ErrorHandler) -> *mut c_void>(b"snd_lib_error_set_local")?(
                say_nothing,
            );
            Ok(Self {
                open: *library.get(b"snd_pcm_open")?,
                nonblock: *library.get(b"snd_pcm_nonblock")?,
                set_params: *library.get(b"snd_pcm_set_params")?,
                write: *library.get(b"snd_pcm_writei")?,
                recover: *library.get(b"snd_pcm_recover")?,
                close: *library.get(b"snd_pcm_close")?,
                describe: *library.get(b"snd_strerror")?,
            })
        }
    }

    pub fn open(&self, rate: u32, buffer: Duration) -> Result<Device<'_>, String> {
        let (mut pcm, micros) = (std::ptr::null_mut(), buffer.as_micros() as c_uint);
        // SAFETY: the name ends in a zero, and `pcm` is only used once the open has succeeded.
        unsafe {
            // A card that another program holds must be an error, not a wait.
            self.check((self.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, NONBLOCK))?;
            let device = Device { alsa: self, pcm, samples: Vec::new() };
            self.check((self.nonblock)(pcm, 0))?;
            self.check((self.set_params)(pcm, FORMAT_S16_LE, ACCESS_RW_INTERLEAVED, 2, rate, 1, micros))?;
            Ok(device)
        }
    }

    fn check(&self, code: c_int) -> Result<(), String> {
        if code >= 0 {
            return Ok(());
        }
        // SAFETY: for any code, ALSA gives a string that ends in a zero.
        Err(format!("ALSA: {}", unsafe { CStr::from_ptr((self.describe)(code)) }.to_string_lossy()))
    }
}

impl Device<'_> {
    /// Waits until the device has taken the frames. An error means that it has gone.
    pub fn write(&mut self, frames: &[[f32; 2]]) -> Result<(), String> {
        self.samples.clear();
        self.samples.extend(frames.iter().map(|frame| frame.map(|x| ((x * 32767.0).round() as i16).to_le())));
        let (mut rest, mut setbacks) = (&self.samples[..], 0);
        while !rest.is_empty() {
            // SAFETY: the device is open, and `rest` holds that many frames in its format.
            let taken = unsafe { (self.alsa.write)(self.pcm, rest.as_ptr().cast(), rest.len() as c_ulong) };
            if taken > 0 {
                rest = rest.get(taken as usize..).unwrap_or_default();
                continue;
            }
            setbacks += 1;
            if setbacks > 8 {
                return Err("ALSA: the device takes no sound".into());
            }
            // SAFETY: the device is open. This restarts it after an underrun or a sleep, and gives
            // any other error back.
            self.alsa.check(unsafe { (self.alsa.recover)(self.pcm, taken as c_int, 1) })?;
        }
        Ok(())
    }
}

impl Drop for Device<'_> {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
