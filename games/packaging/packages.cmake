# The .deb and .tar.gz that `cpack` makes of an installation.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The inarow maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, bubblewrap")  # to compile and confine students' code
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Connect Four, tic-tac-toe and gomoku, an exact solver, and a C++ course with a grader.")
include(CPack)
