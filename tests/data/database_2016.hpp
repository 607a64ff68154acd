// Invented devices and values, in the layout that CLBlast's database had in 2016.
namespace clblast {

const Database::DatabaseEntry Database::XgemmDouble = {
  "Xgemm", Precision::kDouble, {
    { // AMD GPUs
      kDeviceTypeGPU, "AMD", {
        { "Atlantis", { {"KWG",8}, {"KWI",2}, {"MDIMA",8}, {"MDIMC",8}, {"MWG",32}, {"NDIMB",8}, {"NDIMC",8}, {"NWG",64}, {"SA",1}, {"SB",1}, {"STRM",0}, {"STRN",1}, {"VWM",2}, {"VWN",4} } },
        { "default",  { {"KWG",8}, {"KWI",2}, {"MDIMA",8}, {"MDIMC",8}, {"MWG",16}, {"NDIMB",8}, {"NDIMC",8}, {"NWG",16}, {"SA",0}, {"SB",0}, {"STRM",0}, {"STRN",0}, {"VWM",1}, {"VWN",1} } },
      }
    },
  }
};

const Database::DatabaseEntry Database::XgemvComplexSingle = {
  "Xgemv", Precision::kComplexSingle, {
    { // Intel CPUs
      kDeviceTypeCPU, "Intel", {
        { "Invented(R) CPU @ 1.00GHz", { {"WGS1",32}, {"WPT1",2}, {"VW2",1}, {"WGS2",64}, {"WPT2",1} } },
      }
    },
  }
};

} // namespace clblast
