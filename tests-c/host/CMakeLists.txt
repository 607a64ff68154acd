# The tests of what a program keeps when the host BLAS is loaded into it, and of what it is told.

foreach(dialect GFORTRAN MKL F2C ILP64)
  add_library(blas_${dialect} MODULE next_blas/dialects.c)
  strict_target(blas_${dialect})
  target_compile_definitions(blas_${dialect} PRIVATE ${dialect})
  add_executable(host_conventions_${dialect} conventions.c)
  strict_target(host_conventions_${dialect} clblast_netlib)
  target_compile_definitions(host_conventions_${dialect} PRIVATE ${dialect})
  add_test(NAME host_conventions_${dialect} COMMAND host_conventions_${dialect} $<TARGET_FILE:blas_${dialect}>)
endforeach()

function(naming_test name)
  add_library(named_${name} MODULE next_blas/namings.c)
  strict_target(named_${name})
  target_compile_definitions(named_${name} PRIVATE ${ARGN})
  add_executable(host_namings_${name} namings.c)
  strict_target(host_namings_${name} clblast_netlib)
  target_compile_definitions(host_namings_${name} PRIVATE ${ARGN})
  add_test(NAME host_namings_${name} COMMAND host_namings_${name} $<TARGET_FILE:named_${name}> $<TARGET_FILE:named_wide_lapack>)
endfunction()
naming_test(64 PREFIX= SUFFIX=64_ WIDE)
naming_test(scipy PREFIX=scipy_ SUFFIX=)
naming_test(scipy64 PREFIX=scipy_ SUFFIX=64_ WIDE)
naming_test(wide_lapack PREFIX= SUFFIX= WIDE PLAIN)
naming_test(wide_cblas PREFIX= SUFFIX= WIDE PLAIN CBLAS_ONLY)

add_executable(host_calls calls.c)
strict_target(host_calls)
add_test(NAME host_summary COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/summary.sh $<TARGET_FILE_DIR:clblast> $<TARGET_FILE:host_calls>
         $<TARGET_FILE:next_blas> $<TARGET_FILE:shim> $<TARGET_FILE:readme>)

add_library(handlers MODULE next_blas/handlers.c)
strict_target(handlers)
add_executable(host_errors errors.cpp)
strict_target(host_errors clblast_netlib)
add_test(NAME host_errors COMMAND host_errors $<TARGET_FILE:handlers>)

# It depends on the loader, so a search in it also finds the functions that it leaves alone.
add_library(intrusive_driver MODULE intrusive_driver.c)
strict_target(intrusive_driver -Wl,--no-as-needed OpenCL::OpenCL)
add_executable(host_signals signals.c)
strict_target(host_signals clblast_netlib)
add_test(NAME host_signals COMMAND host_signals $<TARGET_FILE:next_blas> $<TARGET_FILE:intrusive_driver>)
