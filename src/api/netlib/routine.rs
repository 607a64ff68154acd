//! What all the exported functions of one routine have in common.

use super::arguments::{Convention, Reader};
use crate::offload::{HostCall, Outcome};
use crate::types::Scalar;

pub struct Routine {
    pub run: fn(&mut Reader, &mut HostCall) -> Outcome<Scalar>,
    /// The name and the kind of each argument.
    pub parameters: &'static [(&'static str, &'static str)],
    /// Whether a large call can gain from a device.
    pub can_gain: bool,
    /// Whether it is LAPACK's, and so stores its result in a last argument, `info`.
    pub has_info: bool,
}

impl Routine {
    /// The sizes of a call, for the log.
    pub fn shape(&self, reader: &mut Reader, convention: Convention) -> String {
        let passed = self.parameters.iter().filter(|&&(_, kind)| kind != "layout" || convention == Convention::Cblas);
        let sizes = passed.filter_map(|&(name, kind)| {
            if matches!(kind, "size" | "count" | "extent") {
                return Some(format!("{name} = {}", reader.step().ok()?.value));
            }
            reader.skip();
            None
        });
        sizes.collect::<Vec<_>>().join(", ")
    }
}
