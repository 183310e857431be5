name: Shell
