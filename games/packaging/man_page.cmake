# cmake -DPROGRAM=path -DPAGE=path -P man_page.cmake writes a man page from the program's own help.
cmake_path(GET PROGRAM FILENAME name)
unset(ENV{INAROW_RUN})  # or the help would speak of ./run

function(help_as_roff result)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "\n" "\n\\&" text "${text}")
  set(${result} ".nf\n${text}\n.fi\n" PARENT_SCOPE)
endfunction()

execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE overview COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "\n\n([^\n]*)\\.\n" summary "${overview}")
set(page ".TH ${name} 1\n.SH NAME\n${name} \\- ${CMAKE_MATCH_1}\n")
help_as_roff(text)
string(APPEND page ".SH SYNOPSIS\n${text}.SH COMMANDS\n")

string(REGEX MATCHALL "\n  [a-z]+  " commands "${overview}")
foreach(command ${commands})
  string(STRIP "${command}" command)
  help_as_roff(text ${command})
  string(APPEND page ".SS ${command}\n${text}")
endforeach()
string(APPEND page ".SH EXIT STATUS\n0 for success, 1 for a failed check, 2 for bad usage or input.\n")
file(WRITE ${PAGE} "${page}")
