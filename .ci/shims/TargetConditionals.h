/* Stands in for the header of Apple's SDK, so that ring's C compiles without one. */
#define TARGET_OS_MAC 1
#define TARGET_OS_OSX 1
#define TARGET_OS_IPHONE 0
