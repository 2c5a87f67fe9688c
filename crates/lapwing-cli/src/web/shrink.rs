//! Making a wasm file and its bindings smaller once they are compressed.

use std::fs;
use std::path::Path;

use lapwing::Result;
use rustc_hash::FxHashMap;
use walrus::{FunctionKind, ImportKind, Module, ModuleConfig};

use super::{at, read, read_text};

/// The length of the runs of bytes by which functions are found alike.
const RUN: usize = 8;
/// A run that more functions than this share says nothing about any of them.
const COMMON: usize = 40;
/// After this many bytes, a function counts half as much as a neighbour.
const HALF_LIFE: f32 = 8000.0;
/// Functions of fewer instructions may have been merged with others that do the same.
const SHARED_BELOW: u64 = 100;

/// Rewrites the files in a folder. With `lean`, it adds `lean.wasm`, which lacks the CPU renderer.
pub fn shrink(folder: &Path, lean: bool) -> Result {
    let (wasm_file, script_file) = (folder.join("game_bg.wasm"), folder.join("game.js"));
    let (wasm, mut script) = (read(&wasm_file)?, read_text(&script_file)?);
    let mut module = in_order(wasm.clone()).parse(&wasm).map_err(at(&wasm_file))?;
    // Each import's name is in both files, and ends in a hash, which does not compress.
    for (number, import) in module.imports.iter_mut().enumerate() {
        let key = format!(" {}: ", import.name);
        if matches!(import.kind, ImportKind::Function(_)) && script.matches(&key).count() == 1 {
            import.name = format!("_{number}");
            script = script.replace(&key, &format!(" {}: ", import.name));
        }
    }
    fs::write(&wasm_file, module.emit_wasm()).map_err(at(&wasm_file))?;
    if lean {
        cut_cpu_renderer(&mut module);
        fs::write(folder.join("lean.wasm"), module.emit_wasm()).map_err(at(folder))?;
        script += include_str!("take_over.js");
    }
    fs::write(&script_file, script).map_err(at(&script_file))
}

/// Leaves the data and the table of functions as they are, so that the whole wasm can take over.
fn cut_cpu_renderer(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if let FunctionKind::Local(local) = &mut function.kind
            && (name.contains("lapwing_cpu")
                || name.contains("lapwing_platform") && name.contains("::web::cpu::"))
            && !name.contains("drop_in_place")
            && local.size() >= SHARED_BELOW
        {
            local.original_range = None;
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(module);
}

/// Settings under which a module that was read from these bytes is written with like functions together.
fn in_order(wasm: Vec<u8>) -> ModuleConfig {
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false).function_order(
        move |module, functions| {
            let code = &wasm[code_start(&wasm)..];
            let body =
                |id| module.funcs.get(id).kind.unwrap_local().original_range.clone().unwrap_or_default();
            let bodies: Vec<_> = functions.iter().map(|function| &code[body(function.id())]).collect();
            let places: FxHashMap<_, _> =
                alike_together(&bodies).into_iter().map(|index| functions[index].id()).zip(0..).collect();
            functions.sort_by_key(|function| places[&function.id()]);
        },
    );
    config
}

/// Where the contents of the code section begin, from which walrus counts.
fn code_start(wasm: &[u8]) -> usize {
    let mut at = 8;
    loop {
        let digits = &wasm[at + 1..][..wasm[at + 1..].iter().take_while(|&&byte| byte >= 0x80).count() + 1];
        if wasm[at] == 10 {
            return at + 1 + digits.len();
        }
        at += 1
            + digits.len()
            + digits.iter().rev().fold(0, |size, digit| size << 7 | usize::from(digit & 0x7f));
    }
}

/// An order in which each function follows those most like it, since gzip looks back only 32 kB and
/// Rust makes many near copies of generic code.
fn alike_together(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders = FxHashMap::<&[u8], Vec<usize>>::default();
    for (index, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let holders = holders.entry(run).or_default();
            if holders.last() != Some(&index) {
                holders.push(index);
            }
        }
    }
    let mut shared = vec![Vec::new(); bodies.len()];
    for holders in holders.values().filter(|holders| (2..COMMON).contains(&holders.len())) {
        holders.iter().for_each(|&index| shared[index].push(holders));
    }
    let (mut left, mut order, mut likeness) =
        (Vec::from_iter(0..bodies.len()), Vec::new(), vec![0f32; bodies.len()]);
    while let Some(best) = (0..left.len()).max_by_key(|&place| likeness[left[place]].to_bits()) {
        let next = left.swap_remove(best);
        let fading = 0.5f32.powf(bodies[next].len() as f32 / HALF_LIFE);
        left.iter().for_each(|&index| likeness[index] *= fading);
        for holders in &shared[next] {
            holders.iter().for_each(|&index| {
                likeness[index] += 1.0 / (holders.len() * (bodies[index].len() + 50)) as f32
            });
        }
        order.push(next);
    }
    order
}
