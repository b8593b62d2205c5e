find_package(doctest REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

add_library(inarow_test_main STATIC support/main.cpp)
target_include_directories(inarow_test_main PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(inarow_test_main PUBLIC doctest::doctest inarow::framework)
target_compile_definitions(inarow_test_main PUBLIC
  INAROW_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# The tests take longer to compile than to run. At -O1, GCC 12 misreads std::string's own buffer.
target_compile_options(inarow_test_main PUBLIC -O1 -UNDEBUG -Wno-array-bounds
                       $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread>)

# One program for each folder, and one CTest test for each file in it.
function(inarow_test_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}-tests ${sources})
  target_link_libraries(${folder}-tests PRIVATE inarow_test_main ${ARGN})
  target_precompile_headers(${folder}-tests PRIVATE
    <doctest/doctest.h> <chrono> <filesystem> <map> <inarow/notation/board.hpp>)
  if(ARGN)  # these run the programs too
    add_dependencies(${folder}-tests inarow inarow-lab)
  endif()
  foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_test(NAME ${folder}/${name} COMMAND ${folder}-tests --source-file=*/${name}.cpp)
    set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600
                         ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache;RC_PARAMS=seed=1")
  endforeach()
endfunction()

inarow_test_folder(framework)
target_link_libraries(framework-tests PRIVATE ${RAPIDCHECK_LIBRARY})
inarow_test_folder(games inarow_games)
inarow_test_folder(lessons inarow_lab)
add_dependencies(lessons-tests programs)  # they install the build
