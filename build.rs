//! Gives the shared library CLBlast's name, and compiles its few lines of C++.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "cxx")]
    {
        let source = "src/api/cxx/containers.cpp";
        println!("cargo::rerun-if-changed={source}");
        cc::Build::new().cpp(true).file(source).warnings_into_errors(true).compile("containers");
    }
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("linux") {
        // Cargo hands `rustc-cdylib-link-arg` on to every shared library that depends on this crate, while
        // `rustc-link-arg` stays in the package. The library stays mapped after `dlclose`, since it keeps
        // state for the life of the process.
        let name = if cfg!(feature = "clblast") { "libclblast.so.1" } else { "libclblast_netlib.so.1" };
        println!("cargo::rustc-link-arg=-Wl,-soname,{name},-z,nodelete");
        // The last name wins. Under the library's name, the command would find itself when it opens CLBlast.
        println!("cargo::rustc-link-arg-bins=-Wl,-soname,ferroblas");
    }
}
