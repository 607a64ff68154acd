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
  add_test(NAME ${name} COMMAND test_${name} --fill-cache)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endforeach()

foreach(name level3 lifetime)
  add_test(NAME ${name}_portable COMMAND test_${name})
  set_tests_properties(${name}_portable PROPERTIES ENVIRONMENT FERROBLAS_BACKEND=portable TIMEOUT 900)
endforeach()
