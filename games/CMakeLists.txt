find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# Code that is not in a hot loop. Most of the build's time would go on optimising it fully.
function(inarow_plain_code target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  target_precompile_headers(${target} PRIVATE <chrono> <filesystem> <map> <mutex> <fmt/format.h>
                            <inarow/notation/board.hpp>)
endfunction()

# The hot loops: one file for each kind of work, holding its instantiations for every game.
file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
add_library(inarow_engine STATIC ${sources})
target_compile_options(inarow_engine PRIVATE $<$<CONFIG:Release>:-O2> -fno-math-errno)
target_include_directories(inarow_engine PUBLIC
  ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated host/include)
target_link_libraries(inarow_engine PUBLIC inarow::framework)

file(GLOB sources CONFIGURE_DEPENDS base/*.cpp analysis/*.cpp catalogue/*.cpp host/*.cpp ui/*.cpp cli/*.cpp
                                    play/*.cpp match/*.cpp commands/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(inarow_games STATIC ${sources})
target_link_libraries(inarow_games PUBLIC inarow_engine fmt::fmt nlohmann_json::nlohmann_json
                                   PRIVATE Boost::program_options)
inarow_plain_code(inarow_games)

# A student's uninitialised variable then holds the same value on every run.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-ftrivial-auto-var-init=pattern INAROW_CAN_FILL_VARIABLES)
file(REAL_PATH ${CMAKE_CXX_COMPILER} compiler)
if(NOT compiler MATCHES "\\+\\+")
  set(compiler ${CMAKE_CXX_COMPILER})  # clang++ is a link to clang, which would link as C
endif()
configure_file(configuration.hpp.in ${PROJECT_BINARY_DIR}/generated/games/configuration.hpp)

file(GLOB runner_sources CONFIGURE_DEPENDS host/runner/*.cpp)
add_executable(inarow-runner ${runner_sources})
target_link_libraries(inarow-runner PRIVATE inarow_engine ${CMAKE_DL_LIBS})
set_target_properties(inarow-runner PROPERTIES ENABLE_EXPORTS ON
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/inarow)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  find_path(SECCOMP_INCLUDE_DIR seccomp.h REQUIRED)
  find_library(SECCOMP_LIBRARY seccomp REQUIRED)
  target_include_directories(inarow-runner SYSTEM PRIVATE ${SECCOMP_INCLUDE_DIR})
  target_link_libraries(inarow-runner PRIVATE ${SECCOMP_LIBRARY})
endif()

add_executable(inarow commands/main.cpp)
target_link_libraries(inarow PRIVATE inarow_games)
add_dependencies(inarow inarow-runner)

include(packaging/program.cmake)
inarow_install_program(inarow)
install(TARGETS inarow-runner DESTINATION libexec/inarow)
inarow_share(host/include share/inarow/include)
inarow_share(data share/inarow/data)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/framework/inarow ${PROJECT_BINARY_DIR}/include/inarow SYMBOLIC)
