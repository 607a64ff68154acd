//! `ferroblas db show`: the values in force on a real or a described device, and why each was chosen.

use std::io::{Write, stdout};

use anyhow::{Context, Result, ensure};
use ferroblas::parameters::{ParameterFile, Row, Scope, Tunable, choose, shipped_rows};
use ferroblas::{Backend, Device, DeviceKind, Precision};

#[derive(clap::Args)]
pub struct Options {
    /// Describe a device that need not be present: its vendor, such as NVIDIA
    #[arg(long)]
    vendor: Option<String>,

    /// Its architecture, such as SM7.0
    #[arg(long)]
    architecture: Option<String>,

    /// Its name, such as "Tesla V100-PCIE-16GB"
    #[arg(long)]
    name: Option<String>,

    /// Its type: gpu, cpu or accelerator [default: that of its rows, else gpu]
    #[arg(long = "type", value_name = "TYPE", value_parser = kind_named)]
    kind: Option<DeviceKind>,

    /// Only these kernels
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = super::kernel_named)]
    kernel: Vec<Tunable>,

    /// Only these of h, s, d, c and z
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    precision: Vec<Precision>,
}

pub fn kind_named(name: &str) -> Result<DeviceKind> {
    let kinds = [DeviceKind::Gpu, DeviceKind::Cpu, DeviceKind::Accelerator, DeviceKind::Other];
    kinds.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name)).context("a type is gpu, cpu or accelerator")
}

impl Options {
    /// What is left out is taken from a row that agrees with the rest.
    fn described(&self, users: &[Row]) -> Result<Option<Device>> {
        let given = [&self.vendor, &self.architecture, &self.name];
        if given.iter().all(|part| part.is_none()) && self.kind.is_none() {
            return Ok(None);
        }
        let [vendor, architecture, name] = given.map(|part| part.as_deref().unwrap_or_default());
        let wanted = Scope::new("", vendor, architecture, name);
        let of_vendor = |scope: &&Scope| vendor.is_empty() || scope.vendor.eq_ignore_ascii_case(&wanted.vendor);
        let scopes = || users.iter().chain(shipped_rows()).map(|row| &row.scope).filter(of_vendor);
        let by_name = scopes().find(|scope| !name.is_empty() && scope.name.eq_ignore_ascii_case(&wanted.name));
        let by_architecture = scopes()
            .find(|scope| !architecture.is_empty() && scope.architecture.eq_ignore_ascii_case(&wanted.architecture));
        let known = by_name.or(by_architecture);
        ensure!(!vendor.is_empty() || known.is_some(), "no row has that name or architecture; give --vendor too");
        let kind = self.kind.or_else(|| kind_named(&known?.kind).ok()).unwrap_or(DeviceKind::Gpu);
        let vendor = known.map_or(vendor, |scope| &scope.vendor);
        let architecture =
            by_name.filter(|_| architecture.is_empty()).map_or(architecture, |scope| &scope.architecture);
        Ok(Some(Device::described(kind, vendor, architecture, name)))
    }
}

pub fn run(device: Option<&str>, options: &Options, users: &[Row]) -> Result<()> {
    let described = options.described(users)?;
    ensure!(described.is_none() || device.is_none(), "give --device or describe a device, not both");
    let remark = if described.is_some() { ", with assumed limits" } else { "" };
    let device = described.map_or_else(|| crate::devices::select(device), Ok)?;
    let precisions = crate::devices::precisions(&device, &options.precision)?;
    let (backend, Scope { kind, vendor, architecture, name, .. }) = (Backend::preferred(&device), Scope::of(&device));
    let mut out = stdout().lock();
    writeln!(
        out,
        "Device: {name} ({kind}, vendor {vendor}, architecture {architecture}), {backend} back end first{remark}"
    )?;
    if let Some(path) = ParameterFile::user_path() {
        writeln!(out, "Tuning file: {}{}", path.display(), if path.exists() { "" } else { " (none yet)" })?;
    }

    let credit = |row: &Row| if row.source.is_empty() { String::new() } else { format!(" ({})", row.source) };
    for &kernel in Tunable::ALL.iter().filter(|kernel| options.kernel.is_empty() || options.kernel.contains(kernel)) {
        let choices: Vec<_> =
            precisions.iter().filter_map(|&precision| Some((precision, choose(kernel, &device, precision)?))).collect();
        let steers = |backend| kernel.steers(backend, Precision::Single);
        let is_idle =
            !steers(backend) && !steers(Backend::Portable) && choices.iter().all(|(_, choice)| choice.row.is_none());
        if is_idle && options.kernel.is_empty() {
            continue;
        }
        let remark = match (steers(backend), Backend::available(&device).into_iter().any(steers)) {
            (true, _) if choices.is_empty() => ": chosen by each call's shape",
            (true, _) => "",
            (false, true) => " (steers another back end)",
            (false, false) => " (steers nothing here)",
        };
        writeln!(out, "\n{kernel:?}{remark}")?;
        let width = choices.iter().map(|(_, choice)| choice.set.to_string().len()).max().unwrap_or(0);
        for (precision, choice) in choices {
            let source = choice.row.map(credit).unwrap_or_default();
            writeln!(out, "  {}  {:width$}  {}{source}", precision.letter(), choice.set, choice.origin)?;
            for (origin, row, why) in choice.passed_over {
                writeln!(out, "     passed over {} from {origin}: {why}", row.set)?;
            }
        }
    }
    Ok(())
}
