//! Writes the JavaScript that calls a built module, for `scripts/build-site`.
//!
//! It does the work of the `wasm-bindgen` program, whose version must be that of the library. Built
//! here, it gets its version from `Cargo.lock`, and nothing has to be installed.

use anyhow::Context;

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args_os().skip(1);
    let (module, folder) = arguments.next().zip(arguments.next()).context("give MODULE FOLDER")?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
