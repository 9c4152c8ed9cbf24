/* Makes gas write a trace of what it assembles, and from where; ../trace.ts reads it.

   This file is compiled in place of input-scrub.c, whose stack of expansions is static, and tc-avr.c is
   compiled with md_assemble renamed. No byte of the program changes.

   Each statement of interest gets a number, and as_where gives "@" and that number in place of a file and
   a line. So whatever gas remembers a place for (a fixup, an open .if, a macro) leads back to the whole
   stack of macro calls. */

#define as_where upstream_as_where
#define as_report_context upstream_as_report_context
#define new_logical_line upstream_new_logical_line
#define new_logical_line_flags upstream_new_logical_line_flags
#define input_scrub_include_sb upstream_include_sb
#define input_scrub_include_file upstream_include_file
#include "input-scrub.c"
#undef as_where
#undef as_report_context
#undef new_logical_line
#undef new_logical_line_flags
#undef input_scrub_include_sb
#undef input_scrub_include_file

#include "macro.h"
#include "safe-ctype.h"
#include "subsegs.h"

void avr_assemble (char *);

/* Twice what the largest flash holds. */
#define MAX_STATEMENTS 300000
#define MAX_ERRORS 1000
#define MAX_DEPTH 256
#define NONE (-1)
#define ABSOLUTE (-2)

/* A record is eight 32-bit words: its kind, then fields. Strings are numbers, counting those of trace.text. */
enum kind { STATEMENT, INSTRUCTION, LABEL, NOTE, MACRO_START, MACRO_END, SECTION, GAP, REFERENCE };

static FILE *records, *texts;
static htab_t text_numbers;

static void
open_trace (void)
{
  if (records)
    return;
  records = fopen ("/trace.records", "wb");
  texts = fopen ("/trace.text", "wb");
  setvbuf (records, xmalloc (1 << 16), _IOFBF, 1 << 16);
  text_numbers = str_htab_create ();
}

#define RECORD(...) (open_trace (), fwrite ((int32_t[8]) { __VA_ARGS__ }, sizeof (int32_t), 8, records))

static int
text_number (const char *text)
{
  static intptr_t count;
  if (!text)
    return NONE;
  open_trace ();
  intptr_t known = (intptr_t) str_hash_find (text_numbers, text);
  if (known)
    return known - 1;
  fwrite (text, 1, strlen (text) + 1, texts);
  str_hash_insert (text_numbers, xstrdup (text), (void *) ++count, 0);
  return count - 1;
}

/* Where input comes from: a file, or a macro's body. A repetition shares the level that holds it. */
struct level { int caller, macro; const char *file; };
static struct level levels[MAX_DEPTH] = { { NONE, NONE, NULL } };

static struct level *
current_level (void)
{
  int depth = 0;
  for (struct input_save *saved = next_saved_file; saved; saved = saved->next_saved_file)
    depth++;
  if (depth >= MAX_DEPTH - 1)
    return &levels[MAX_DEPTH - 1];
  if (!levels[0].file)
    levels[0].file = physical_input_file;
  return &levels[depth];
}

static const char **statement_files;
static int statement_count, open_instruction = NONE;

static int
new_statement (const char *text)
{
  struct level *level = current_level ();
  unsigned int line;
  as_where_top (&line);
  if (!statement_files)
    statement_files = XNEWVEC (const char *, MAX_STATEMENTS);
  if (statement_count == MAX_STATEMENTS)
    {
      fprintf (stderr, "@:%d: Error: too many statements\n", statement_count - 1);
      xexit (EXIT_FAILURE);
    }
  RECORD (STATEMENT, level->caller, text_number (level->file), line, level->macro, text_number (text));
  statement_files[statement_count] = level->file;
  return statement_count++;
}

static int
current_statement (void)
{
  return open_instruction == NONE ? new_statement (NULL) : open_instruction;
}

const char *
as_where (unsigned int *line)
{
  if (line)
    *line = physical_input_file ? current_statement () : 0;
  return physical_input_file ? "@" : NULL;
}

/* Follows each message that gas places by itself. */
void
as_report_context (void)
{
  fprintf (stderr, "@:%d\n", current_statement ());
  if (had_errors () > MAX_ERRORS)
    xexit (EXIT_FAILURE);
}

/* Lines are those of the text that gas reads, whatever .file and .line claim. The one marker obeyed is
   that which gas itself puts before the body of a macro or a repetition. */
void
new_logical_line_flags (const char *file, int line, int flags)
{
  if (flags == 1 << 3)
    upstream_new_logical_line_flags (file, line, flags);
}

void
new_logical_line (const char *file ATTRIBUTE_UNUSED, int line ATTRIBUTE_UNUSED)
{
}

static struct level *
next_level (void)
{
  struct level *level = current_level ();
  if (level == &levels[MAX_DEPTH - 1])
    as_fatal ("includes nested too deeply");
  return level + 1;
}

void
input_scrub_include_sb (sb *from, char *position, enum expansion expansion)
{
  struct level *level = next_level ();
  *level = level[-1];
  if (expansion == expanding_macro)
    level->caller = current_statement ();
  upstream_include_sb (from, position, expansion);
}

char *
input_scrub_include_file (const char *file, char *position)
{
  *next_level () = (struct level) { current_statement (), NONE, file };
  return upstream_include_file (file, position);
}

void
lab_macro_info (macro_entry *macro)
{
  struct level *level = current_level ();
  level->macro = text_number (macro->name);
  level->file = statement_files[macro->line];
}

void
lab_macro_start (void)
{
  RECORD (MACRO_START);
}

void
lab_macro_end (void)
{
  RECORD (MACRO_END);
}

/* Instructions and labels wait here until their fragments have addresses. */
struct mark { enum kind kind; int statement; segT section; fragS *frag; int offset, fields[3]; };
static struct mark *marks;
static size_t mark_count, mark_room;

static struct mark *
new_mark (enum kind kind, int statement)
{
  if (mark_count == mark_room)
    marks = XRESIZEVEC (struct mark, marks, mark_room = 2 * mark_room + 1024);
  marks[mark_count] = (struct mark) { kind, statement, now_seg, frag_now, frag_now_fix (), { 0 } };
  return &marks[mark_count++];
}

/* The value of an operand that is just the name of a constant, as a named register is. */
static int
named_value (char *operand)
{
  if (!operand || !is_name_beginner (*++operand))
    return NONE;
  char *end = operand + strcspn (operand, ","), kept = *end;
  *end = '\0';
  symbolS *symbol = symbol_find_noref (operand, 1);
  *end = kept;
  return symbol && symbol_constant_p (symbol) && S_GET_SEGMENT (symbol) == absolute_section
	 ? (int) S_GET_VALUE (symbol) : NONE;
}

void
md_assemble (char *text)
{
  open_instruction = new_statement (text);
  /* With room for the longest instruction, it lies in the fragment that is marked. */
  frag_grow (4);
  struct mark *mark = new_mark (INSTRUCTION, open_instruction);
  mark->fields[1] = named_value (strchr (text, ' '));
  mark->fields[2] = named_value (strchr (text, ','));
  avr_assemble (text);
  mark->fields[0] = frag_now_fix () - mark->offset;
  open_instruction = NONE;
}

void
lab_label (symbolS *symbol)
{
  new_mark (LABEL, current_statement ())->fields[0] = text_number (S_GET_NAME (symbol));
}

/* `.lab_note N` stands before annotation N, so that the trace shows when gas passes it. */
static void
note (int unused ATTRIBUTE_UNUSED)
{
  int number = get_absolute_expression ();
  RECORD (NOTE, current_statement (), number);
  demand_empty_rest_of_line ();
}

/* Files reach the assembler as text, so their bytes are not those on the user's disk. */
static void
refuse_incbin (int unused ATTRIBUTE_UNUSED)
{
  as_bad ("incbin refused");
  ignore_rest_of_line ();
}

void
lab_add_directives (void)
{
  static const pseudo_typeS directives[] = { { "lab_note", note, 0 }, { "incbin", refuse_incbin, 0 }, { 0 } };
  pop_insert (md_pseudo_table);
  pop_insert (directives);
}

/* The linker fills .lab.sections with the address at which it put each section. */
void
lab_finish (void)
{
  segT last = stdoutput->section_last, kept = now_seg;
  subsegT kept_part = now_subseg;
  bfd_set_section_flags (subseg_new (".lab.sections", 0), SEC_READONLY | SEC_HAS_CONTENTS | SEC_RELOC);
  for (segT section = stdoutput->sections; section != last->next; section = section->next)
    {
      if (!SEG_NORMAL (section))
	continue;
      char *word = frag_more (4);
      memset (word, 0, 4);
      fix_new (frag_now, word - frag_now->fr_literal, 4, section_symbol (section), 0, 0, BFD_RELOC_32);
      RECORD (SECTION, section->id, text_number (section->name));
    }
  subseg_set (kept, kept_part);
}

/* Bytes that .align or .org skips. An alignment closes every section, and so tells where its content ends. */
void
lab_gap (fragS *frag)
{
  if (frag->fr_type != rs_space && frag->fr_type != rs_space_nop)
    RECORD (GAP, now_seg->id, frag->fr_address + frag->fr_fix, frag->fr_next->fr_address,
	    !frag->fr_next->fr_next);
}

static int
section_number (segT section)
{
  return section == absolute_section ? ABSOLUTE : SEG_NORMAL (section) && !bfd_is_com_section (section)
	 ? (int) section->id : NONE;
}

static int32_t
saturated (offsetT value)
{
  return value > INT32_MAX ? INT32_MAX : value < INT32_MIN ? INT32_MIN : value;
}

static void
record_reference (fixS *fix)
{
  symbolS *symbol = fix->fx_addsy;
  offsetT addend = fix->fx_offset, value = symbol ? resolve_symbol_value (symbol) : 0;
  if (symbol && symbol_equated_reloc_p (symbol) && !S_IS_DEFINED (symbol))
    {
      addend += symbol_get_value_expression (symbol)->X_add_number;
      symbol = symbol_get_value_expression (symbol)->X_add_symbol;
    }
  segT section = symbol ? S_GET_SEGMENT (symbol) : absolute_section;
  if (fix->fx_subsy)
    {
      value -= resolve_symbol_value (fix->fx_subsy);
      if (S_GET_SEGMENT (fix->fx_subsy) == section && section != undefined_section)
	section = absolute_section;
      else if (!S_IS_DEFINED (fix->fx_subsy))
	symbol = fix->fx_subsy, section = undefined_section;
    }
  RECORD (REFERENCE, fix->fx_line, text_number (bfd_get_reloc_code_name (fix->fx_r_type)),
	  section_number (section), saturated (value), saturated (addend),
	  symbol ? text_number (S_GET_NAME (symbol)) : NONE);
}

void
lab_laid_out (void)
{
  for (struct mark *mark = marks; mark < marks + mark_count; mark++)
    RECORD (mark->kind, mark->statement, section_number (mark->section),
	    (mark->section == absolute_section ? 0 : mark->frag->fr_address) + mark->offset,
	    mark->fields[0], mark->fields[1], mark->fields[2]);
  for (segT section = stdoutput->sections; section; section = section->next)
    if (seg_info (section) && strcmp (section->name, ".lab.sections") != 0
	&& !(section->flags & SEC_DEBUGGING) && !startswith (section->name, ".stab"))
      for (fixS *fix = seg_info (section)->fix_root; fix; fix = fix->fx_next)
	record_reference (fix);
}
