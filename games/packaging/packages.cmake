# What an installation has beside the programs, and the .deb and .tar.gz that `cpack` makes of it.
foreach(program inarow inarow-lab)
  set(page ${PROJECT_BINARY_DIR}/man/${program}.1)
  add_custom_command(OUTPUT ${page} DEPENDS ${program} ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DPAGE=${page}
            -P ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake)
  add_custom_target(${program}-man ALL DEPENDS ${page})
  install(FILES ${page} DESTINATION share/man/man1)
  install(FILES ${CMAKE_CURRENT_LIST_DIR}/inarow.bash
          DESTINATION share/bash-completion/completions RENAME ${program})
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/inarow OPTIONAL
        FILES_MATCHING PATTERN *.md PATTERN *.svg)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The inarow maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, bubblewrap")  # to compile and confine students' code
include(CPack)
