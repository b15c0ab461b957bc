# shellcheck shell=bash
# Completion for sheen. The flags and the stages come from its help; anything else is a file.
_sheen() {
    local current=$2 previous=$3 words
    case $previous in
    -S) words=$("$1" --help | grep -E '^  \.vert' | tr -d .) ;;
    --client) words='vulkan100 opengl100' ;;
    --target-env) words=$(echo vulkan1.{0..4} opengl spirv1.{0..6}) ;;
    *)
        [[ $current == -* ]] || return
        words=$("$1" --help | sed -nE '/^  -/{s/^  //; s/  .*//; p}' | grep -oE '(^| )--?[A-Za-z][A-Za-z0-9_-]*')
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _sheen sheen
