/* Runs jobs on simavr, so that tests can compare it with the lab's machine.
   Usage: driver DEVICE < jobs

   A job is a line:  PC STOP STEPS DATA FLASH_ADDRESS FLASH
   It writes FLASH at its address, sets the data space to DATA, and runs from PC until it reaches STOP or has
   made STEPS steps. The answer is a line:  = PC CYCLES DATA.  Numbers are decimal and bytes are hex. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim_avr.h"
#include "sim_core.h"

static long number(void) { return atol(strtok(NULL, " \n")); }

static void read_hex(uint8_t *to) {
  for (const char *hex = strtok(NULL, " \n"); hex && hex[0] && hex[1]; hex += 2)
    *to++ = strtol((char[]){hex[0], hex[1], 0}, NULL, 16);
}

int main(int argc, char **argv) {
  avr_t *avr = argc == 2 ? avr_make_mcu_by_name(argv[1]) : NULL;
  if (!avr) return 2;
  avr_init(avr);
  /* simavr lets a wild address past its buffers. With room for every address, a run always ends the same way. */
  avr->data = memcpy(calloc(1, 1 << 17), avr->data, avr->ramend + 1);
  avr->flash = memcpy(calloc(1, 1 << 25), avr->flash, avr->flashend + 1);
  char *line = NULL;
  for (size_t room = 0; getline(&line, &room, stdin) > 0;) {
    avr->pc = atol(strtok(line, " "));
    long stop = number(), steps = number();
    read_hex(avr->data);
    read_hex(avr->flash + number());
    for (int flag = 0; flag < 8; flag++) avr->sreg[flag] = avr->data[R_SREG] >> flag & 1;
    avr->cycle = 0;
    avr->state = cpu_Running;
    while (steps-- > 0 && avr->pc != stop) {
      avr->run_cycle_count = 0;
      avr->pc = avr_run_one(avr);
    }
    READ_SREG_INTO(avr, avr->data[R_SREG]);
    printf("= %u %llu ", avr->pc, (unsigned long long)avr->cycle);
    for (int address = 0; address <= avr->ramend; address++) printf("%02x", avr->data[address]);
    putchar('\n');
  }
  return 0;
}
