find_package(Doxygen REQUIRED)
find_file(DOXYGEN_THEME doxygen-awesome.css PATH_SUFFIXES share/doxygen-awesome-css REQUIRED)

# The pages in reading order, then the lessons.
set(pages installing playing solving students win-check tournaments instructors grading framework
          writing-a-lesson architecture formats performance changelog)
list(TRANSFORM pages REPLACE "(.+)" "${CMAKE_CURRENT_SOURCE_DIR}/\\1.md")
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/[0-9]*/README.md)
set(inputs ${PROJECT_SOURCE_DIR}/README.md ${pages} ${lessons} ${PROJECT_SOURCE_DIR}/framework/inarow)
list(JOIN inputs "\" \"" inputs)

file(COPY images DESTINATION html)       # where the pages' links point
file(COPY images DESTINATION html/docs)  # and the README's
configure_file(Doxyfile.in Doxyfile @ONLY)
add_custom_target(docs COMMAND Doxygen::doxygen Doxyfile COMMENT "Building the manual")
