find_package(tomlplusplus REQUIRED)
find_package(LibArchive REQUIRED)
find_path(CMARK_INCLUDE_DIR cmark-gfm.h REQUIRED)
find_library(CMARK_LIBRARY cmark-gfm REQUIRED)
find_library(CMARK_EXTENSIONS_LIBRARY cmark-gfm-extensions REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS lab/*.cpp)
list(FILTER sources EXCLUDE REGEX "/lab/(commands/main.cpp$|supplied/)")
add_library(inarow_lab STATIC ${sources})
target_link_libraries(inarow_lab PUBLIC inarow_games tomlplusplus::tomlplusplus
                                 LibArchive::LibArchive ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY})
target_include_directories(inarow_lab PUBLIC include)
target_include_directories(inarow_lab SYSTEM PRIVATE ${CMARK_INCLUDE_DIR})
inarow_plain_code(inarow_lab)
# The hot loops that compose the games for a win check.
set_source_files_properties(lab/wincheck/composer.cpp lab/wincheck/scene.cpp PROPERTIES
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O2> SKIP_PRECOMPILE_HEADERS ON)

# Reference code for later lessons, one function to a file so that the linker takes only those that
# a student's code lacks. It is linked into their code, so it must not need a sanitizer's library.
file(GLOB supplied_sources CONFIGURE_DEPENDS lab/supplied/*.cpp)
add_library(inarow_supplied STATIC ${supplied_sources})
target_link_libraries(inarow_supplied PRIVATE inarow::framework)
target_compile_options(inarow_supplied PRIVATE -O1 -fno-sanitize=all)
set_target_properties(inarow_supplied PROPERTIES POSITION_INDEPENDENT_CODE ON
                      ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/inarow)
add_dependencies(inarow_lab inarow_supplied)
install(TARGETS inarow_supplied DESTINATION libexec/inarow)

add_executable(inarow-lab lab/commands/main.cpp)
target_link_libraries(inarow-lab PRIVATE inarow_lab)
add_dependencies(inarow-lab inarow-runner)
inarow_install_program(inarow-lab)

inarow_share(include share/inarow/lesson-include)
file(GLOB manifests CONFIGURE_DEPENDS */lesson.toml)
foreach(manifest ${manifests})
  cmake_path(GET manifest PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  inarow_share(${folder} share/inarow/lessons/${name})
endforeach()

if(INAROW_TESTS AND manifests)
  enable_testing()
  add_test(NAME lessons/verify COMMAND inarow-lab verify)
  set_tests_properties(lessons/verify PROPERTIES TIMEOUT 900 PROCESSORS 2
                       ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache)
endif()

include(lab/instructor.cmake)
