name: tuft
