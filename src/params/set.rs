use std::fmt;

use crate::types::{Error, Result};

macro_rules! tunables {
    ($($kernel:ident: $($parameter:ident)*;)*) => {
        /// A kernel that has parameters. All but the last three are CLBlast's.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs)]
        #[non_exhaustive]
        pub enum Tunable { $($kernel),* }

        impl Tunable {
            /// Every kernel.
            pub const ALL: &[Self] = &[$(Self::$kernel),*];

            /// The kernel of this name, in any letter case.
            pub fn named(name: &str) -> Result<Self> {
                $(if name.eq_ignore_ascii_case(stringify!($kernel)) { return Ok(Self::$kernel) })*
                Err(Error::UnknownKernel(name.into()))
            }

            /// The names of its parameters.
            pub fn parameters(self) -> &'static [&'static str] {
                match self { $(Self::$kernel => &[$(stringify!($parameter)),*]),* }
            }
        }
    };
}

tunables! {
    Xaxpy: VW WGS WPT;
    Xdot: WGS1 WGS2;
    Xgemv: WGS1 WPT1;
    XgemvFast: VW2 WGS2 WPT2;
    XgemvFastRot: VW3 WGS3 WPT3;
    Xger: WGS1 WGS2 WPT;
    Copy: COPY_DIMX COPY_DIMY COPY_VW COPY_WPT;
    Pad: PAD_DIMX PAD_DIMY PAD_WPTX PAD_WPTY;
    Transpose: TRA_DIM TRA_PAD TRA_SHUFFLE TRA_WPT;
    Padtranspose: PADTRA_PAD PADTRA_TILE PADTRA_WPT;
    Xgemm: GEMMK KREG KWG KWI MDIMA MDIMC MWG NDIMB NDIMC NWG SA SB STRM STRN VWM VWN;
    XgemmDirect: KWID MDIMAD MDIMCD NDIMBD NDIMCD PADA PADB VWMD VWND WGD;
    Xconvgemm: KWID MDIMAD MDIMCD NDIMBD NDIMCD PADA PADB VWMD VWND WGD;
    Invert: INTERNAL_BLOCK_SIZE LOCALPAD TMMWGSX TMMWGSY;
    GemmRoutine: XGEMM_MIN_INDIRECT_SIZE;
    TrsvRoutine: TRSV_BLOCK_SIZE;
    CpuGemm: LANES VECTORS COLUMNS BLOCK_ROWS DEPTH PACKED_COLS;
    NvidiaGemm: TILE_M TILE_N WARPS_M WARPS_N DEPTH STAGES DOUBLE_SUMS;
    NvidiaTrsm: TILE_M TILE_N WARPS_M WARPS_N DEPTH STAGES;
}

/// A value for each parameter of one kernel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParameterSet {
    /// Whose they are.
    pub kernel: Tunable,
    values: Vec<usize>,
}

impl ParameterSet {
    /// Picks the kernel's parameters out of `pairs`, ignoring other names.
    pub fn from_pairs(kernel: Tunable, pairs: &[(&str, usize)]) -> Result<Self> {
        let find = |&name: &&'static str| {
            pairs
                .iter()
                .find(|pair| pair.0.eq_ignore_ascii_case(name))
                .map(|pair| pair.1)
                .ok_or(Error::MissingParameter(name))
        };
        Ok(Self { kernel, values: kernel.parameters().iter().map(find).collect::<Result<_>>()? })
    }

    /// Takes values in the order of [`Tunable::parameters`].
    pub(crate) fn from_values(kernel: Tunable, values: &[usize]) -> Self {
        assert_eq!(values.len(), kernel.parameters().len());
        Self { kernel, values: values.to_vec() }
    }

    /// Reads what [`Display`](fmt::Display) writes: `NAME=VALUE` for each parameter.
    pub fn parse(kernel: Tunable, text: &str) -> Result<Self> {
        let tight = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let mut pairs: Vec<(&str, usize)> = Vec::new();
        for word in tight.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty()) {
            let pair = word.split_once('=').and_then(|(name, value)| Some((name, value.parse().ok()?)));
            let (name, value) = pair.ok_or_else(|| Error::InvalidValue(format!("{word:?} is not NAME=NUMBER")))?;
            if !kernel.parameters().iter().chain(&["PRECISION"]).any(|known| known.eq_ignore_ascii_case(name)) {
                return Err(Error::InvalidValue(format!("{kernel:?} has no parameter {name}")));
            }
            if pairs.iter().any(|earlier| earlier.0.eq_ignore_ascii_case(name)) {
                return Err(Error::InvalidValue(format!("{name} is given twice")));
            }
            pairs.push((name, value));
        }
        Self::from_pairs(kernel, &pairs)
    }

    /// Each name with its value.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.kernel.parameters().iter().copied().zip(self.values.iter().copied())
    }

    /// The values of some of this kernel's own parameters.
    pub(crate) fn get<const N: usize>(&self, names: [&str; N]) -> [usize; N] {
        self.of(self.kernel, names)
    }

    /// The same. Where the kernel and the names are constants, the compiler does the search.
    #[inline(always)]
    pub(crate) fn of<const N: usize>(&self, kernel: Tunable, names: [&str; N]) -> [usize; N] {
        let mut values = [0; N];
        for (value, name) in values.iter_mut().zip(names) {
            let position = kernel.parameters().iter().position(|&known| known == name);
            *value = self.values[position.expect("a parameter of this kernel")];
        }
        values
    }
}

impl fmt::Display for ParameterSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.pairs().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" "))
    }
}
