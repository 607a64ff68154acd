//! The benchmark CSV of the clBLAS project.

use anyhow::Result;

use super::Report;
use super::case::name_of;
use super::routine::Parameter;

/// Format 1. The header is the version: any other format must have another.
const HEADER: &str = "m,n,k,lda,ldb,ldc,offa,offb,offc,alpha,beta,order,transa,transb,side,uplo,diag,\
                      function,device,library,label,GFLOPS";

/// A line for each checked result, curve by curve.
pub fn render(report: &Report) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(HEADER.split(','))?;
    for curve in report.curves() {
        let (variant, library) = (curve.variant, report.libraries[curve.library].to_lowercase());
        let label = format!("{library} {variant}").replace(' ', "_");
        for (case, gflops) in curve.points {
            let storage = case.operands();
            let mut record = vec![
                case.size.m,
                case.size.n,
                if variant.routine.takes(Parameter::Side) { case.order_of_a() } else { case.size.k },
            ];
            // A leading dimension of 0 means a tight one.
            record.extend((0..3).map(|index| storage.get(index).filter(|_| case.padding > 0).map_or(0, |s| s.ld)));
            record.extend((0..3).map(|index| storage.get(index).map_or(0, |s| s.offset)));
            let words = [
                format!("{:.1}", case.scalar(Parameter::Alpha).re),
                format!("{:.1}", case.scalar(Parameter::Beta).re),
                name_of(variant.order),
                name_of(variant.transa),
                name_of(variant.transb),
                name_of(variant.side),
                name_of(variant.uplo),
                name_of(variant.diag),
                variant.routine.to_string(),
                if library.starts_with("openblas") { "cpu".into() } else { report.device.kind.name().to_lowercase() },
                library.clone(),
                label.clone(),
                format!("{gflops:.*}", (5.0 - gflops.log10().floor()).max(0.0) as usize),
            ];
            writer.write_record(record.iter().map(usize::to_string).chain(words))?;
        }
    }
    Ok(writer.into_inner()?)
}
