cmake_minimum_required(VERSION 3.16)
project(ferroblas_examples C CXX)

find_package(OpenCL REQUIRED)
find_package(CLBlast REQUIRED)
find_package(clBLAS REQUIRED)

add_executable(solve c/solve.c)
add_executable(solve_cpp cpp/solve.cpp)
add_executable(solve_clblas c/solve_clblas.c)
add_executable(factor c/factor.c)
target_link_libraries(factor clblast OpenCL::OpenCL)
target_link_libraries(solve clblast OpenCL::OpenCL)
target_link_libraries(solve_cpp clblast OpenCL::OpenCL)
target_link_libraries(solve_clblas clBLAS OpenCL::OpenCL)

# The same program with ferroblas inside it. Windows has no static library.
if(TARGET clblast_static)
  add_executable(solve_static c/solve.c)
  target_link_libraries(solve_static clblast_static OpenCL::OpenCL)
endif()
