# Completion for inarow and inarow-lab. The names come from the programs, so they cannot go stale.

# The first word of each indented line under a heading.
_inarow_section() {
    sed -n "/^$1/,/^\$/s/^  \([a-z0-9][-a-z0-9]*\)  .*/\1/p"
}

_inarow() {
    local program=$1 word=$2 previous=$3 words=
    local games=${program%-lab}
    if ((COMP_CWORD == 1)); then
        words=$("$program" --help | _inarow_section Commands)
    elif [[ $word == -* ]]; then
        words=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -o '^  --[-a-z]*')
    else
        case $previous in
        --x | --o | --player) words=$("$games" list | _inarow_section Players) ;;
        --win-check) words=$("$games" list | _inarow_section 'Win checks') ;;
        --wrap) words='none columns both' ;;
        --placement) words='gravity anywhere popout' ;;
        --game) words=$("$games" list | _inarow_section Games) ;;
        *) [[ $program != *-lab ]] && ((COMP_CWORD == 2)) && words=$("$games" list | _inarow_section Games) ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _inarow inarow inarow-lab
