; @title   Merged tables in flash
; @cipher  present-80
; @device  attiny45

; S-box and permutation in four tables of 256 bytes. The code is in tables.inc.

#include "tables.inc"
