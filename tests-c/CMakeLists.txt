# Builds against an installed ferroblas: cmake -DCMAKE_PREFIX_PATH=<its prefix>
cmake_minimum_required(VERSION 3.16)
project(ferroblas_c_tests C CXX)

set(CMAKE_C_STANDARD 11)
find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)
# Never the system's, which may be CLBlast itself.
find_package(CLBlast REQUIRED NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
find_package(clBLAS REQUIRED NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)

enable_testing()
file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(test_${name} ${source})
  target_compile_options(test_${name} PRIVATE -Wall -Wextra -Werror)
  target_link_libraries(test_${name} PRIVATE clblast clBLAS OpenCL::OpenCL Threads::Threads m)
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endforeach()

foreach(name level3 lifetime)
  add_test(NAME ${name}_portable COMMAND test_${name})
  set_tests_properties(${name}_portable PROPERTIES ENVIRONMENT FERROBLAS_BACKEND=portable TIMEOUT 900)
endforeach()

function(strict_target name)
  target_compile_options(${name} PRIVATE -O1 -Wall -Wextra -Werror)
  target_link_libraries(${name} PRIVATE ${ARGN} Threads::Threads m ${CMAKE_DL_LIBS})
endfunction()

# It depends on the loader, so a search in it also finds the functions that it leaves alone.
add_library(shim SHARED shim/shim.c)
strict_target(shim -Wl,--no-as-needed OpenCL::OpenCL)
add_library(next_blas MODULE host/next_blas/next_blas.c)
strict_target(next_blas)
add_library(idle_lapack MODULE host/next_blas/idle_lapack.c)
strict_target(idle_lapack)

function(shim_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT OPENCL_DYLIB_PATH=$<TARGET_FILE:shim> TIMEOUT 900)
endfunction()

foreach(name bounds faults memory quirks threads)
  add_executable(${name} trust/${name}.c)
  strict_target(${name} shim clblast OpenCL::OpenCL)
  shim_test(${name} ${name})
endforeach()
foreach(name bounds quirks)
  shim_test(${name}_portable ${CMAKE_COMMAND} -E env FERROBLAS_BACKEND=portable $<TARGET_FILE:${name}>)
endforeach()

add_executable(step_down trust/step_down.c)
strict_target(step_down shim clblast OpenCL::OpenCL)
shim_test(step_down step_down ${CMAKE_CURRENT_BINARY_DIR})

foreach(name dispatch extras floating_point lapack reference tiles)
  add_executable(host_${name} host/${name}.c)
  strict_target(host_${name} shim clblast_netlib)
endforeach()
shim_test(host_dispatch host_dispatch $<TARGET_FILE:next_blas>)
shim_test(host_extras host_extras)
shim_test(host_floating_point host_floating_point)
shim_test(host_lapack host_lapack $<TARGET_FILE:idle_lapack>)
shim_test(host_reference host_reference)
shim_test(host_tiles_on_copies host_tiles --copy)
shim_test(host_tiles_in_place ${CMAKE_COMMAND} -E env FERROBLAS_DEVICE=cpu $<TARGET_FILE:host_tiles>)

add_subdirectory(host)

# Debian keeps reference LAPACK in a folder of its own, beside the one that the system has chosen.
find_library(REFERENCE_LAPACK liblapack.so.3 PATH_SUFFIXES lapack REQUIRED)
add_executable(factor lapack/factor.c)
strict_target(factor clblast OpenCL::OpenCL ${REFERENCE_LAPACK})
add_test(NAME factor COMMAND factor)

add_executable(unload standalone/unload.c)
strict_target(unload OpenCL::OpenCL)
target_include_directories(unload PRIVATE $<TARGET_PROPERTY:clblast,INTERFACE_INCLUDE_DIRECTORIES>)
add_test(NAME unload COMMAND unload $<TARGET_FILE:clblast> $<TARGET_FILE:clblast_netlib>)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../README.md)
file(READ ../README.md readme)
string(REGEX MATCH "```c\n([^`]*)```" example "${readme}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/readme.inc "${CMAKE_MATCH_1}")
add_executable(readme readme/main.c)
strict_target(readme clblast OpenCL::OpenCL)
target_include_directories(readme PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME readme COMMAND readme)

# These compile many programs, and are left to `make test-long`.
set_tests_properties(bounds bounds_portable clblas cxx every_function factor faults host_dispatch host_extras host_lapack
                     host_reference host_tiles_in_place host_tiles_on_copies level3 level3_portable lifetime_portable
                     refusals_by_kind threads PROPERTIES LABELS long)
