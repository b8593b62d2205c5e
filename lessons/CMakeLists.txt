find_package(tomlplusplus REQUIRED)
find_package(LibArchive REQUIRED)
find_library(MD4C_HTML_LIBRARY md4c-html REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS lab/*.cpp)
list(FILTER sources EXCLUDE REGEX "/lab/commands/main.cpp$")
add_library(inarow_lab STATIC ${sources})
target_link_libraries(inarow_lab PUBLIC inarow_games tomlplusplus::tomlplusplus
                                 LibArchive::LibArchive ${MD4C_HTML_LIBRARY} ${CSV_LIBRARY})
inarow_plain_code(inarow_lab)

add_executable(inarow-lab lab/commands/main.cpp)
target_link_libraries(inarow-lab PRIVATE inarow_lab)
add_dependencies(inarow-lab inarow-runner)
install(TARGETS inarow-lab DESTINATION bin)
