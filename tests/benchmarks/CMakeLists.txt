find_package(benchmark REQUIRED)

# Each file is a program of its own: `games_bench.cpp` builds `bin/games-bench`.
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM stem)
  string(REPLACE _ - name ${stem})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE inarow_lab benchmark::benchmark)
  target_compile_definitions(${name} PRIVATE INAROW_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  add_dependencies(${name} inarow inarow-lab)
endforeach()
