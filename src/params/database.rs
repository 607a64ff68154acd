//! The tuned parameters in `database/`, and the order in which they are searched.

use once_cell::sync::Lazy;

use super::{ParameterSet, Tunable};
use crate::cl::Device;
use crate::types::Precision;

const FILES: [&str; 1] = [include_str!("../../database/clblast.tsv")];
const FORMAT_LINE: &str = "# ferroblas parameters, format 1";
const HEADER: &str = "kernel\tprecision\ttype\tvendor\tarchitecture\tdevice\tparameters\tsource";
const ANY: &str = "default";
/// CLBlast's tuners cut device names to this length.
const NAME_LENGTH: usize = 50;

struct Row<'a> {
    precision: Precision,
    /// Type, vendor, architecture and name.
    key: [&'a str; 4],
    set: ParameterSet,
}

static ROWS: Lazy<Vec<Row>> =
    Lazy::new(|| FILES.iter().flat_map(|text| parse(text).expect("the tests parse every embedded file")).collect());

/// The most specific row that the device can run.
pub fn search(kernel: Tunable, device: &Device, precision: Precision) -> Option<ParameterSet> {
    search_rows(&ROWS, kernel, device, precision).cloned()
}

fn search_rows<'a>(
    rows: &'a [Row],
    kernel: Tunable,
    device: &Device,
    precision: Precision,
) -> Option<&'a ParameterSet> {
    let name: String = device.name.chars().take(NAME_LENGTH).collect();
    let (kind, vendor, architecture) = (device.kind.name(), device.vendor.as_str(), device.architecture.as_str());
    let keys = [
        [kind, vendor, architecture, &name],
        [kind, vendor, ANY, &name],
        [kind, vendor, architecture, ANY],
        [kind, vendor, ANY, ANY],
    ];
    keys.iter().find_map(|key| {
        let matching = rows.iter().filter(|row| (row.set.kernel, row.precision, &row.key) == (kernel, precision, key));
        matching.map(|row| &row.set).find(|set| set.check(device, precision).is_ok())
    })
}

fn parse(text: &str) -> Result<Vec<Row<'_>>, String> {
    if text.lines().next() != Some(FORMAT_LINE) {
        return Err(format!("the first line is not {FORMAT_LINE:?}"));
    }
    let rows = text.lines().enumerate().filter(|(_, line)| !line.starts_with('#') && *line != HEADER);
    rows.map(|(index, line)| parse_row(line).ok_or_else(|| format!("line {} is not a row", index + 1))).collect()
}

fn parse_row(line: &str) -> Option<Row<'_>> {
    let fields: Vec<&str> = line.split('\t').collect();
    let [kernel, precision, kind, vendor, architecture, name, parameters, _source] = fields[..] else { return None };
    let pairs = parameters.split(' ').map(|pair| {
        let (name, value) = pair.split_once('=')?;
        Some((name, value.parse().ok()?))
    });
    Some(Row {
        precision: Precision::from_number(precision.parse().ok()?)?,
        key: [kind, vendor, architecture, name],
        set: ParameterSet::from_pairs(Tunable::named(kernel).ok()?, &pairs.collect::<Option<Vec<_>>>()?).ok()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_embedded_row_is_valid_on_a_large_device() {
        let device = Device { max_group_items: 4096, local_bytes: 1 << 20, ..Device::plain_gpu() };
        assert!(ROWS.len() >= 85);
        for row in ROWS.iter() {
            assert_eq!(row.set.check(&device, row.precision), Ok(()), "{:?}", row.key);
        }
    }

    #[test]
    fn a_named_card_gets_its_row_for_each_precision() {
        let device = Device { name: "GeForce GTX TITAN Black".into(), ..Device::nvidia(35) };
        let group = |precision| search(Tunable::Xgemv, &device, precision).unwrap().get(["WGS1"]);
        assert_eq!((group(Precision::Single), group(Precision::Double)), ([256], [32]));
    }

    #[test]
    fn the_search_goes_from_device_to_architecture_to_vendor_past_rows_that_do_not_fit() {
        let row = |architecture, name, tile| {
            format!(
                "Padtranspose\t32\tGPU\tNVIDIA\t{architecture}\t{name}\tPADTRA_PAD=0 PADTRA_TILE={tile} PADTRA_WPT=1\ttest"
            )
        };
        let lines = [FORMAT_LINE.into(), row(ANY, ANY, 4), row("SM7.0", ANY, 8), row("SM7.0", "Card", 32)];
        let text = lines.join("\n");
        let rows = parse(&text).unwrap();
        let tile = |device: Device| {
            search_rows(&rows, Tunable::Padtranspose, &device, Precision::Single).map(|set| set.get(["PADTRA_TILE"])[0])
        };
        let card = Device { name: "Card".into(), ..Device::nvidia(70) };
        assert_eq!(tile(card.clone()), Some(32));
        assert_eq!(tile(Device { max_group_items: 256, ..card }), Some(8));
        assert_eq!(tile(Device::nvidia(70)), Some(8));
        assert_eq!(tile(Device::nvidia(75)), Some(4));
        assert_eq!(tile(Device::plain_gpu()), None);
    }

    #[test]
    fn another_format_or_a_broken_row_is_refused() {
        assert!(parse("# ferroblas parameters, format 2").is_err());
        assert_eq!(parse(&format!("{FORMAT_LINE}\nXgemv\t32")).err().unwrap(), "line 2 is not a row");
    }
}
