/* The C preprocessor as avr-gcc runs it on a .S file: libcpp in assembler mode, without the compiler.
   Usage: cpp [-DNAME[=VALUE]]... [-IDIR]... [-o OUT] INPUT */
#include "config.h"
#include "system.h"
#include "cpplib.h"

static line_maps lines;
static int errors;

/* Where the output stands, in terms of the source. */
static struct
{
  FILE *stream;
  const char *file;
  int line;
  bool mid_line;
  const cpp_token *previous;
  /* Where a macro began or ended since the previous token: the token whose spacing the next one takes. */
  const cpp_token *spacing;
} out;

/* libcpp leaves these two to its client. */
expanded_location
linemap_client_expand_location_to_spelling_point (location_t location, enum location_aspect)
{
  const line_map_ordinary *map;
  location = linemap_resolve_location (&lines, location, LRK_MACRO_EXPANSION_POINT, &map);
  return linemap_expand_location (&lines, map, location);
}

void
fancy_abort (const char *file, int line, const char *)
{
  fprintf (stderr, "cpp: error: internal fault at %s:%d\n", file, line);
  exit (2);
}

static expanded_location
locate (location_t location)
{
  return linemap_client_expand_location_to_spelling_point (location, LOCATION_ASPECT_CARET);
}

static bool
report (cpp_reader *, cpp_diagnostic_level level, cpp_warning_reason, rich_location *where,
        const char *format, va_list *arguments)
{
  bool is_error = level == CPP_DL_ERROR || level == CPP_DL_FATAL || level == CPP_DL_ICE;
  expanded_location at = locate (where->get_loc ());
  if (at.file)
    fprintf (stderr, "%s:%d: ", at.file, at.line);
  else
    fputs ("cpp: ", stderr);
  fputs (is_error ? "error: " : level == CPP_DL_NOTE ? "note: " : "warning: ", stderr);
  vfprintf (stderr, format, *arguments);
  fputc ('\n', stderr);
  errors += is_error;
  if (level == CPP_DL_FATAL || level == CPP_DL_ICE)
    exit (1);
  return true;
}

static void
finish_line ()
{
  if (!out.mid_line)
    return;
  putc ('\n', out.stream);
  out.line++;
  out.mid_line = false;
}

static void
print_marker (const char *file, int line, const char *flag)
{
  finish_line ();
  fprintf (out.stream, "# %d \"", line);
  for (const char *c = file; *c; c++)
    {
      if (*c == '"' || *c == '\\')
        putc ('\\', out.stream);
      putc (*c, out.stream);
    }
  fprintf (out.stream, "\"%s\n", flag);
  out.file = file;
  out.line = line;
}

static void
enter_file (cpp_reader *, const line_map_ordinary *map)
{
  if (map)
    print_marker (LINEMAP_FILE (map), LINEMAP_LINE (map),
                  map->reason == LC_ENTER ? " 1" : map->reason == LC_LEAVE ? " 2" : "");
}

static void
start_line (cpp_reader *, const cpp_token *first, int in_macro_arguments)
{
  if (first->type == CPP_EOF || in_macro_arguments)
    return;
  finish_line ();
  expanded_location at = locate (first->src_loc);
  /* Blank lines keep the count across a short gap, as in GCC's output. */
  if (at.line < out.line || at.line >= out.line + 8 || strcmp (at.file, out.file) != 0)
    print_marker (at.file, at.line, "");
  for (; out.line < at.line; out.line++)
    putc ('\n', out.stream);
  /* The token's own leading space is the last column of the indentation. */
  for (int column = 2; column < at.column; column++)
    putc (' ', out.stream);
  out.mid_line = true;
  out.previous = out.spacing = NULL;
}

/* At the edge of a macro, two tokens must not fuse into one, nor a `#` come to start a line. */
static bool
needs_space_at_edge (cpp_reader *reader, const cpp_token *token)
{
  if ((out.spacing ? out.spacing : token)->flags & PREV_WHITE)
    return true;
  return out.previous ? cpp_avoid_paste (reader, out.previous, token) : token->type == CPP_HASH;
}

static void
print_tokens (cpp_reader *reader)
{
  bool at_edge = false;
  for (const cpp_token *token; (token = cpp_get_token (reader))->type != CPP_EOF;)
    {
      if (token->type == CPP_PADDING)
        {
          at_edge = true;
          if (!out.spacing || (!token->val.source && !(out.spacing->flags & PREV_WHITE)))
            out.spacing = token->val.source;
          continue;
        }
      if (at_edge ? needs_space_at_edge (reader, token) : token->flags & PREV_WHITE)
        putc (' ', out.stream);
      cpp_output_token (token, out.stream);
      at_edge = false;
      out.mid_line = true;
      out.previous = token;
      out.spacing = NULL;
    }
  finish_line ();
}

static cpp_reader *
create_reader ()
{
  linemap_init (&lines, RESERVED_LOCATION_COUNT - 1);
  lines.reallocator = xrealloc;
  lines.round_alloc_size = [] (size_t size) { return size; };
  cpp_reader *reader = cpp_create_reader (CLK_ASM, NULL, &lines);
  cpp_options *options = cpp_get_options (reader);
  /* `$` separates statements in AVR assembly. */
  options->dollars_in_ident = false;
  options->warn_trigraphs = false;
  options->cpp_warn_bidirectional = bidirectional_none;
  options->track_macro_expansion = 0;
  cpp_get_callbacks (reader)->diagnostic = report;
  cpp_post_options (reader);
  cpp_init_iconv (reader);
  return reader;
}

int
main (int argc, char **argv)
{
  const char *input = NULL, *output = NULL;
  const char **defines = XCNEWVEC (const char *, argc), **next_define = defines;
  cpp_dir *folders = NULL, **next_folder = &folders;
  for (int i = 1; i < argc; i++)
    if (strncmp (argv[i], "-D", 2) == 0)
      *next_define++ = argv[i] + 2;
    else if (strncmp (argv[i], "-I", 2) == 0)
      {
        *next_folder = XCNEW (cpp_dir);
        (*next_folder)->name = argv[i] + 2;
        next_folder = &(*next_folder)->next;
      }
    else if (strcmp (argv[i], "-o") == 0)
      output = argv[++i];
    else
      input = argv[i];
  out.stream = output ? fopen (output, "w") : stdout;
  if (!input || !out.stream)
    {
      fputs (input ? "cpp: error: cannot write the output\n" : "cpp: error: no input file\n", stderr);
      return 1;
    }

  cpp_reader *reader = create_reader ();
  cpp_set_include_chains (reader, folders, folders, false);
  if (!cpp_read_main_file (reader, input))
    return 1;
  cpp_change_file (reader, LC_RENAME, "<command-line>");
  cpp_init_builtins (reader, true);
  for (const char **define = defines; *define; define++)
    cpp_define (reader, *define);

  cpp_get_callbacks (reader)->file_change = enter_file;
  cpp_get_callbacks (reader)->line_change = start_line;
  cpp_change_file (reader, LC_RENAME, input);
  print_tokens (reader);
  cpp_finish (reader, NULL);
  return fclose (out.stream) != 0 || errors > 0;
}
