; @title   Merged tables in RAM
; @cipher  present-80
; @device  atmega328p

; The code is in tables.inc. `ld` is a cycle faster than `lpm`, 32 times a round,
; and the price is 1 KB of RAM.

#define TABLES_IN_RAM
#include "tables.inc"
