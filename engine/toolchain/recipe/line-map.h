/* The hooks through which gas reports to line-map.c. Read after tc-avr.h, as part of targ-cpu.h. */

struct frag;
struct macro_struct;
void lab_add_directives (void);
void lab_label (symbolS *);
void lab_macro_start (void);
void lab_macro_info (struct macro_struct *);
void lab_macro_end (void);
void lab_finish (void);
void lab_gap (struct frag *);
void lab_laid_out (void);

#define md_pop_insert lab_add_directives
#define tc_frob_label lab_label
#define md_macro_start lab_macro_start
#define md_macro_info lab_macro_info
#define md_macro_end lab_macro_end
#define md_finish lab_finish

#undef HANDLE_ALIGN
#define HANDLE_ALIGN(frag) (lab_gap (frag), avr_handle_align (frag))
#undef md_post_relax_hook
#define md_post_relax_hook (lab_laid_out (), avr_post_relax_hook ())
