# Bash completion for gloam. Commands and options are read from its --help, so they are never out of date.

_gloam() {
    local program=$1 current=$2 previous=$3 commands command='' word words=''
    commands=$("$program" --help 2>/dev/null | sed -n 's/^  gloam \([a-z][a-z]*\).*/\1/p')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]] && command=$word
    done

    local files=()
    case $previous in
    --difficulty) words='easy normal lunatic' ;;
    --only) words='light' ;;
    --fps) words='25 50' ;;
    --grid) words='square hexagonal circular' ;;
    --algorithm) words='winding straight branching even' ;;
    *)
        if [[ $current == -* ]]; then
            words=$("$program" ${command:+"$command"} --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
        else
            [[ -n $command ]] || words=$commands
            mapfile -t files < <(compgen -f -- "$current")
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    COMPREPLY+=("${files[@]}")
}

complete -o filenames -F _gloam gloam
