cmake_minimum_required(VERSION 3.22)
project(inarow VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A framework and teaching kit for k-in-a-row games")

option(INAROW_PROGRAMS "Build inarow and inarow-lab" ${PROJECT_IS_TOP_LEVEL})
option(INAROW_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(INAROW_BENCHMARKS "Build the benchmarks" OFF)
option(INAROW_DOCS "Add the docs target, which needs Doxygen" OFF)
option(INAROW_WERROR "Treat warnings as errors" OFF)

add_subdirectory(framework)
if(NOT INAROW_PROGRAMS)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${INAROW_WERROR}>:-Werror>
                    -Wno-missing-field-initializers -Wno-psabi)

# An installed program still finds libraries that are outside the system's folders, such as conda's.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# The build tree has the shape of the installed one, so the programs find their files one way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
function(inarow_share source destination)
  cmake_path(ABSOLUTE_PATH source NORMALIZE)
  cmake_path(GET destination PARENT_PATH parent)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${parent})
  file(CREATE_LINK ${source} ${PROJECT_BINARY_DIR}/${destination} SYMBOLIC)
  install(DIRECTORY ${source}/ DESTINATION ${destination})
endfunction()

add_subdirectory(games)
add_subdirectory(lessons)
install(DIRECTORY docs/ DESTINATION share/doc/inarow OPTIONAL FILES_MATCHING PATTERN *.md PATTERN *.svg)
include(games/packaging/packages.cmake)
if(INAROW_DOCS)
  add_subdirectory(docs)
endif()
if(INAROW_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(INAROW_BENCHMARKS)
  add_subdirectory(tests/benchmarks)
endif()
