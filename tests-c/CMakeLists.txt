# Builds against an installed ferroblas: cmake -DCMAKE_PREFIX_PATH=<its prefix>
cmake_minimum_required(VERSION 3.16)
project(ferroblas_c_tests C)

set(CMAKE_C_STANDARD 11)
find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)
# Never the system's, which may be CLBlast itself.
find_path(FERROBLAS_INCLUDE clblast_c.h NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
find_library(FERROBLAS_LIBRARY clblast NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)

enable_testing()
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_compile_options(${name} PRIVATE -Wall -Wextra -Werror)
  target_include_directories(${name} PRIVATE ${FERROBLAS_INCLUDE})
  target_link_libraries(${name} PRIVATE ${FERROBLAS_LIBRARY} OpenCL::OpenCL Threads::Threads m)
  foreach(backend auto portable)
    add_test(NAME ${name}_${backend} COMMAND ${name})
    set_tests_properties(${name}_${backend} PROPERTIES ENVIRONMENT FERROBLAS_BACKEND=${backend} TIMEOUT 900)
  endforeach()
endforeach()
