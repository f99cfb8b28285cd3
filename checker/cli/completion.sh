# shellcheck shell=bash
# Tab completion for cpkit. `cpkit completion` prints it after _cpkit_list, which holds the words.

# Prints the words that may stand at the cursor, and ":files" if a file may too.
_cpkit_choices() {
    local command=${COMP_WORDS[1]} valued option='' problem='' word at places
    valued="$(_cpkit_list "$command valued") "
    places=$(_cpkit_list "$command places")
    [[ " ${COMP_WORDS[*]} " != *" --ref "* ]] || places=" FILE"
    for ((at = 2; at < COMP_CWORD; at++)); do
        word=${COMP_WORDS[at]}
        if [[ $word == = ]]; then
            continue
        elif [[ -n $option ]]; then
            option=''
        elif [[ $word == -?* ]]; then
            [[ $valued != *" $word "* ]] || option=$word
        else
            problem=${problem:-$word}
            [[ $places != " "*" "* ]] || places=" ${places# * }"
        fi
    done
    case $option:${COMP_WORDS[COMP_CWORD]}:$places in
    --family:*) _cpkit_list "$problem families" ;;
    --lang:*) echo en zh ;;
    --format:*) _cpkit_list formats ;;
    --convention:*) echo testlib icpc ;;
    --against:* | --catch:*) echo "$(_cpkit_list "$problem solutions") :files" ;;
    -*) echo :files ;;
    :-*) echo "$valued $(_cpkit_list "$command flags")" ;;
    *": PROBLEM"*) _cpkit_list problems ;;
    *": SOLUTION"*) echo "$(_cpkit_list "$problem solutions") :files" ;;
    *": SHELL") echo bash zsh ;;
    *) echo :files ;;
    esac
}

_cpkit() {
    local typed=${COMP_WORDS[COMP_CWORD]} choices word
    if ((COMP_CWORD == 1)); then
        choices="$(_cpkit_list commands) --help --version"
    else
        choices=$(_cpkit_choices)
    fi
    COMPREPLY=()
    while IFS= read -r word; do
        [[ -z $word || $word != "$typed"* ]] || COMPREPLY+=("$word")
    done < <(
        compgen -W "${choices%:files}" -- "$typed"
        [[ $choices != *:files ]] || compgen -f -- "$typed"
    )
}

complete -o default -o filenames -F _cpkit cpkit ./cpkit
