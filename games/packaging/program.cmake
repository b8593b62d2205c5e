add_custom_target(programs)  # all that `cmake --install` needs

# Installs a program with its man page and its bash completion.
function(inarow_install_program program)
  set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  set(page ${PROJECT_BINARY_DIR}/man/${program}.1)
  add_custom_command(OUTPUT ${page} DEPENDS ${program} ${here}/man_page.cmake
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DPAGE=${page} -P ${here}/man_page.cmake)
  add_custom_target(${program}-man ALL DEPENDS ${page})
  add_dependencies(programs ${program}-man)
  install(TARGETS ${program} DESTINATION bin)
  install(FILES ${page} DESTINATION share/man/man1)
  install(FILES ${here}/inarow.bash DESTINATION share/bash-completion/completions RENAME ${program})
endfunction()
