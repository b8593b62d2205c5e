# What `assign` and `grade` read at run time: their templates, and for student packs, the source
# that builds these programs.
inarow_share(${CMAKE_CURRENT_LIST_DIR}/data share/inarow/lab)
foreach(folder framework games lessons/include lessons/lab)
  inarow_share(${PROJECT_SOURCE_DIR}/${folder} share/inarow/source/${folder})
endforeach()
foreach(file .ci/packages CMakeLists.txt lessons/CMakeLists.txt run)
  set(shared share/inarow/source/${file})
  cmake_path(GET shared PARENT_PATH folder)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${file} ${PROJECT_BINARY_DIR}/${shared} SYMBOLIC)
  install(FILES ${PROJECT_SOURCE_DIR}/${file} DESTINATION ${folder})
endforeach()
