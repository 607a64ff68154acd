//! Embeds the kernels, gives the shared library CLBlast's name, and compiles its few lines of C++.

use std::path::Path;
use std::{env, fs, io};

fn main() {
    list_kernels().expect("kernels/ can be read");
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(libstdcxx)");
    let target = |property| std::env::var(format!("CARGO_CFG_TARGET_{property}")).unwrap_or_default();
    #[cfg(feature = "cxx")]
    if target("OS") == "linux" && target("POINTER_WIDTH") == "64" {
        let source = "src/api/cxx/containers.cpp";
        println!("cargo::rerun-if-changed={source}");
        println!("cargo::rustc-cfg=libstdcxx");
        cc::Build::new().cpp(true).file(source).warnings_into_errors(true).compile("containers");
    }
    if target("OS") == "linux" {
        // Cargo hands `rustc-cdylib-link-arg` on to every shared library that depends on this crate, while
        // `rustc-link-arg` stays in the package. The library stays mapped after `dlclose`, since it keeps
        // state for the life of the process.
        let name = if cfg!(feature = "clblast") { "libclblast.so.1" } else { "libclblast_netlib.so.1" };
        println!("cargo::rustc-link-arg=-Wl,-soname,{name},-z,nodelete");
        // The last name wins. Under the library's name, the command would find itself when it opens CLBlast.
        println!("cargo::rustc-link-arg-bins=-Wl,-soname,ferroblas");
    }
}

/// Writes the array that `src/plan/source.rs` includes: each file's path under `kernels/`, and its text.
fn list_kernels() -> io::Result<()> {
    println!("cargo::rerun-if-changed=kernels");
    let mut rows = Vec::new();
    for folder in fs::read_dir("kernels")?.filter_map(|entry| entry.ok().filter(|entry| entry.path().is_dir())) {
        for file in fs::read_dir(folder.path())? {
            let path = format!("{}/{}", folder.file_name().display(), file?.file_name().display());
            if path.ends_with(".cl") {
                rows.push(format!(
                    r#"("{path}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/{path}")))"#
                ));
            }
        }
    }
    rows.sort();
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("kernels.rs"),
        format!("&[{}]", rows.join(",\n")),
    )
}
