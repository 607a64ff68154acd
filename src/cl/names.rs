//! The names under which the parameter database knows devices.

/// The second of the pair whose first is `name`, in any letter case, or else `name` itself.
fn renamed<'a>(name: &'a str, pairs: &[(&str, &'static str)]) -> &'a str {
    pairs.iter().find(|pair| pair.0.eq_ignore_ascii_case(name)).map_or(name, |pair| pair.1)
}

pub fn common_vendor_name(vendor: &str) -> &str {
    let pairs = [
        ("Intel(R) Corporation", "Intel"),
        ("GenuineIntel", "Intel"),
        ("Advanced Micro Devices, Inc.", "AMD"),
        ("NVIDIA Corporation", "NVIDIA"),
    ];
    renamed(vendor, &pairs)
}

pub fn common_architecture(architecture: &str) -> &str {
    renamed(architecture, &[("gfx803", "Fiji"), ("gfx900", "Vega")])
}

pub fn common_device_name(name: &str) -> String {
    name.replace("pthread-", "")
}
