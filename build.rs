//! Gives the shared library CLBlast's name.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("linux") {
        // The library stays mapped after `dlclose`, since it keeps state for the life of the process.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libclblast.so.1,-z,nodelete");
    }
}
