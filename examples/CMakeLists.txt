cmake_minimum_required(VERSION 3.16)
project(ferroblas_examples C CXX)

find_package(OpenCL REQUIRED)
find_package(CLBlast REQUIRED)
find_package(clBLAS REQUIRED)

add_executable(solve c/solve.c)
add_executable(solve_cpp cpp/solve.cpp)
add_executable(solve_clblas c/solve_clblas.c)
target_link_libraries(solve clblast OpenCL::OpenCL)
target_link_libraries(solve_cpp clblast OpenCL::OpenCL)
target_link_libraries(solve_clblas clBLAS OpenCL::OpenCL)
