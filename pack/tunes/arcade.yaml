# A reel in A major.
tempo: 152
steps: 2
loops: true
parts:
  - voice: pluck
    layer: weeds
    volume: 100
    pan: -15
    notes: call open call close bridge turn call close
    phrases:
      call: "A4 C#5 E5 . A5 . E5 C#5 | E5 . - E5 F#5 E5 C#5 . | D5 F#5 A5 . F#5 . D5 F#5 | E5 . C#5 . A4 . - -"
      open: "F#4 A4 C#5 . F#5 . E5 C#5 | D5 . - D5 E5 F#5 A5 . | F#5 . D#5 . B4 C#5 D#5 F#5 | E5 . B4 . G#4 . - -"
      close: "F#5 . A5 F#5 D5 . F#5 D5 | B4 . E5 . G#5 F#5 E5 D5 | C#5 E5 A5 . E5 . B4 . | A4 . - A4 A4 . - -"
      bridge: "- F#5 . F#5 A5 . F#5 . | - E5 . E5 A5 . E5 . | - D5 . D5 F#5 E5 D5 B4 | C#5 . . . A4 . - -"
      turn: "- F#5 . F#5 A5 . B5 . | C#6 . A5 . E5 . C#5 . | D5 . F#5 . B5 A5 F#5 D5 | E5 . G#5 . B5 . - -"
  - voice: whistle
    layer: weeds
    volume: 32
    pan: 35
    notes: tacet tacet tacet tacet bridge turn call close
    phrases:
      tacet: "- - - - - - - - | - - - - - - - - | - - - - - - - - | - - - - - - - -"
      bridge: "F#4 . . . . . . - | E4 . . . . . . - | D4 . . . . . . - | F#4 . . . . . . -"
      turn: "A4 . . . . . . - | C#5 . . . . . . - | D5 . . . . . . - | B4 . . . . . . -"
      call: "C#5 . . . . . . - | A4 . . . . . . - | F#4 . . . . . . - | E4 . . . . . . -"
      close: "F#4 . . . . . . - | G#4 . . . . . . - | A4 . . . . . . - | C#5 . . . . . . -"
  - voice: pluck
    layer: weeds
    volume: 42
    pan: -45
    notes: call open call close bridge turn call close
    phrases:
      call: "- - C#4+E4+A4 - - - C#4+E4+A4 - | - - C#4+E4+A4 - - - C#4+E4+A4 - | - - F#3+A3+D4 - - - F#3+A3+D4 - | - - C#4+E4+A4 - - - C#4+E4+A4 -"
      open: "- - A3+C#4+F#4 - - - A3+C#4+F#4 - | - - F#3+A3+D4 - - - F#3+A3+D4 - | - - D#4+F#4+B4 - - - D#4+F#4+B4 - | - - G#3+B3+E4 - - - G#3+B3+E4 -"
      close: "- - F#3+A3+D4 - - - F#3+A3+D4 - | - - G#3+B3+E4 - - - G#3+B3+E4 - | - - C#4+E4+A4 - - - C#4+E4+A4 - | - - C#4+E4+A4 - - - C#4+E4+A4 -"
      bridge: "- - F#3+A3+D4 - - - F#3+A3+D4 - | - - C#4+E4+A4 - - - C#4+E4+A4 - | - - D4+F#4+B4 - - - D4+F#4+B4 - | - - A3+C#4+F#4 - - - A3+C#4+F#4 -"
      turn: "- - F#3+A3+D4 - - - F#3+A3+D4 - | - - C#4+E4+A4 - - - C#4+E4+A4 - | - - D4+F#4+B4 - - - D4+F#4+B4 - | - - G#3+B3+E4 - - - G#3+B3+E4 -"
  - voice: bass
    volume: 80
    notes: call open call close bridge turn call close
    phrases:
      call: "A2 . - - E3 . - - | A2 . - - E3 . - - | D2 . - - A2 . - - | A2 . - - E3 . - -"
      open: "F#2 . - - C#3 . - - | D2 . - - A2 . - - | B2 . - - F#3 . - - | E2 . - - B2 . - -"
      close: "D2 . - - A2 . - - | E2 . - - B2 . - - | A2 . - - E3 . - - | A2 . - - E3 . - -"
      bridge: "D2 . - - A2 . - - | A2 . - - E3 . - - | B2 . - - F#3 . - - | F#2 . - - C#3 . - -"
      turn: "D2 . - - A2 . - - | A2 . - - E3 . - - | B2 . - - F#3 . - - | E2 . - - B2 . - -"
  - voice: pulse
    layer: machines
    volume: 42
    pan: 40
    notes: call open call close bridge turn call close
    phrases:
      call: "- A3 - E3 - A3 - E3 | - A3 - E3 - A3 - E3 | - D4 - A3 - D4 - A3 | - A3 - E3 - A3 - E3"
      open: "- F#4 - C#4 - F#4 - C#4 | - D4 - A3 - D4 - A3 | - B3 - F#3 - B3 - F#3 | - E4 - B3 - E4 - B3"
      close: "- D4 - A3 - D4 - A3 | - E4 - B3 - E4 - B3 | - A3 - E3 - A3 - E3 | - A3 - E3 - A3 - E3"
      bridge: "- D4 - A3 - D4 - A3 | - A3 - E3 - A3 - E3 | - B3 - F#3 - B3 - F#3 | - F#4 - C#4 - F#4 - C#4"
      turn: "- D4 - A3 - D4 - A3 | - A3 - E3 - A3 - E3 | - B3 - F#3 - B3 - F#3 | - E4 - B3 - E4 - B3"
  - voice: thump
    layer: machines
    volume: 70
    notes: "x - - - x - - -"
  - voice: tick
    layer: machines
    volume: 34
    pan: 25
    notes: "- - x x - - x -"
  - voice: clank
    layer: machines
    volume: 30
    pan: -30
    notes: "- - - - - - - - | - - - - - - x -"
