//! Instructions that only `sm_90a` has, which NVIDIA's OpenCL compiler has no option to target.
//!
//! A source hides each behind [`PREFIX`], and so compiles for `sm_90`. The driver's binary is PTX text, which is then
//! edited and built again. A program that missed this step would trap, and never give a wrong result.

use crate::types::{Error, Result};

const PREFIX: &str = "trap;//sm_90a ";
const TARGET: &str = ".target sm_90";

/// Refuses a binary that is not what such a source gives.
pub fn retargeted(binary: &[u8]) -> Result<Vec<u8>> {
    let parts = str::from_utf8(binary).ok().and_then(|text| text.split_once(TARGET));
    let Some((before, after)) = parts.filter(|(_, after)| after.contains(PREFIX)) else {
        return Err(Error::Build("the driver's binary is not PTX for sm_90".into()));
    };
    let after = after.strip_prefix('a').unwrap_or(after);
    Ok(format!("{before}{TARGET}a{}", after.replace(PREFIX, "")).into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_instructions_come_out_under_the_new_target() {
        for target in ["sm_90", "sm_90a"] {
            let ptx = format!(".target {target}, texmode_independent\n\ttrap;//sm_90a one;\n\ttrap;//sm_90a two;\n\0");
            assert_eq!(retargeted(ptx.as_bytes()).unwrap(), b".target sm_90a, texmode_independent\n\tone;\n\ttwo;\n\0");
        }
    }

    #[test]
    fn any_other_binary_is_refused() {
        for binary in [&b"\x7fELF\xff"[..], b".target sm_80\ntrap;//sm_90a one;", b".target sm_90\ntrap;"] {
            assert!(retargeted(binary).is_err());
        }
    }
}
