use super::{Form, Product};
use crate::kernels::Target;
use crate::kernels::arguments::dense;
use crate::kernels::nvidia_tile::{Tile, local_limit, suits_tensor_cores};
use crate::params::Tunable;
use crate::runtime::{Family, Plan};
use crate::types::Precision;

macro_rules! with_multiplier {
    ($multiplier:literal) => {
        family!(c"nvidia_gemm":
            "common/member.cl", "common/product.cl", "nvidia/await.cl", "nvidia/ptx.cl", "nvidia/tile.cl", "nvidia/feed.cl", $multiplier,
            "nvidia/main_loop.cl", "nvidia/window.cl", "nvidia/gemm.cl",
        )
    };
}

static ON_TENSOR_CORES: Family = with_multiplier!("nvidia/multiply_tensor.cl");
static PLAIN: Family = with_multiplier!("nvidia/multiply_plain.cl");

/// A tile, and the share of full speed that its main loop reaches when the cache keeps up.
type Candidate = (Tile, f64);

const REAL_TENSOR: &[Candidate] = &[
    (Tile::new([128, 128, 4, 2, 16, 4]), 1.0),
    (Tile::new([128, 64, 4, 2, 16, 4]), 0.97),
    (Tile::new([64, 64, 2, 2, 16, 4]), 0.93),
    (Tile::new([32, 32, 2, 2, 16, 4]), 0.6),
];
const COMPLEX_TENSOR: &[Candidate] = &[
    (Tile::new([128, 64, 4, 2, 16, 3]), 1.0),
    (Tile::new([64, 64, 2, 2, 8, 3]), 0.96),
    (Tile::new([32, 32, 2, 2, 8, 3]), 0.9),
];
const REAL_PLAIN: &[Candidate] = &[(Tile::new([128, 128, 2, 4, 8, 4]), 0.83), (Tile::new([64, 64, 2, 2, 8, 4]), 0.68)];
const COMPLEX_PLAIN: &[Candidate] = &[(Tile::new([128, 128, 2, 4, 8, 4]), 0.8), (Tile::new([64, 64, 2, 2, 8, 4]), 0.7)];

pub fn plan(product: &Product, target: &Target, plan: &mut Plan) -> Option<()> {
    if target.precision == Precision::Half {
        return None;
    }
    let (tile, on_tensor_cores) = match target.tuning.get(Tunable::NvidiaGemm) {
        Some(set) => (Tile::from_parameters(set), set.get(["DOUBLE_SUMS"]) == [1]),
        None => (fastest_tile(product, target)?, suits_tensor_cores(target)),
    };
    let family = if on_tensor_cores { &ON_TENSOR_CORES } else { &PLAIN };
    let aligned = [0, 1].iter().all(|&input| product.batch.keeps_alignment(input, 16 / target.precision.bytes()));
    let defines =
        tile.defines(target, [product.a, product.b], aligned, on_tensor_cores).into_iter().chain(product.defines());
    let arguments: [&[_]; 4] = [&product.head(target, plan), &dense(product.a), &dense(product.b), &dense(product.c)];
    plan.launch(target.program(family, tile.items(), defines), product.tiles(tile.rows, tile.cols), &arguments);
    Some(())
}

/// The tile with which the busiest multiprocessor finishes first.
fn fastest_tile(product: &Product, target: &Target) -> Option<Tile> {
    let on_tensor_cores = suits_tensor_cores(target);
    let candidates = match (on_tensor_cores, target.precision.is_complex()) {
        (true, false) => REAL_TENSOR,
        (true, true) => COMPLEX_TENSOR,
        (false, false) => REAL_PLAIN,
        (false, true) => COMPLEX_PLAIN,
    };
    let fits = |(tile, _): &&Candidate| tile.pipeline_bytes(target.precision, on_tensor_cores) <= local_limit(target);
    let time = |(tile, speed): &Candidate| {
        let mut tiles = product.tiles(tile.rows, tile.cols);
        if product.form == Form::TriangleOfC {
            tiles = (tiles + product.c.rows.div_ceil(tile.rows.min(tile.cols))) / 2;
        }
        let each = tiles as f64 / target.device.compute_units as f64;
        (each.ceil() * tile.arithmetic_time(target.precision) / speed).max(each * tile.traffic_time(target.precision))
    };
    candidates.iter().filter(fits).min_by(|a, b| time(a).total_cmp(&time(b))).map(|(tile, _)| *tile)
}
