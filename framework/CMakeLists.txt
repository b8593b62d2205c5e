find_package(Threads REQUIRED)

add_library(inarow_framework INTERFACE)
add_library(inarow::framework ALIAS inarow_framework)
set_target_properties(inarow_framework PROPERTIES EXPORT_NAME framework)
target_compile_features(inarow_framework INTERFACE cxx_std_20)
target_link_libraries(inarow_framework INTERFACE Threads::Threads)
target_include_directories(inarow_framework INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(inarowConfigVersion.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(DIRECTORY inarow DESTINATION include)
install(TARGETS inarow_framework EXPORT inarowTargets)
install(EXPORT inarowTargets NAMESPACE inarow:: DESTINATION share/cmake/inarow)
install(FILES inarowConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/inarowConfigVersion.cmake
        DESTINATION share/cmake/inarow)
