use crate::types::{Error, Result};

macro_rules! tunables {
    ($($kernel:ident: $($parameter:ident)*;)*) => {
        /// A kernel that has parameters. All but the last three are CLBlast's.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Tunable { $($kernel),* }

        impl Tunable {
            pub const ALL: [Self; [$(Self::$kernel),*].len()] = [$(Self::$kernel),*];

            pub fn named(name: &str) -> Result<Self> {
                match name {
                    $(stringify!($kernel) => Ok(Self::$kernel),)*
                    _ => Err(Error::UnknownKernel(name.into())),
                }
            }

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
    pub kernel: Tunable,
    values: Vec<usize>,
}

impl ParameterSet {
    /// Picks the kernel's parameters out of `pairs`, ignoring other names.
    pub fn from_pairs(kernel: Tunable, pairs: &[(&str, usize)]) -> Result<Self> {
        let find =
            |&name| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1).ok_or(Error::MissingParameter(name));
        Ok(Self { kernel, values: kernel.parameters().iter().map(find).collect::<Result<_>>()? })
    }

    /// Takes values in the order of [`Tunable::parameters`].
    pub fn from_values(kernel: Tunable, values: &[usize]) -> Self {
        assert_eq!(values.len(), kernel.parameters().len());
        Self { kernel, values: values.to_vec() }
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.kernel.parameters().iter().copied().zip(self.values.iter().copied())
    }

    /// The values of some of this kernel's own parameters.
    pub fn get<const N: usize>(&self, names: [&str; N]) -> [usize; N] {
        names.map(|name| self.pairs().find(|pair| pair.0 == name).expect("a parameter of this kernel").1)
    }
}
