/* What libcpp's configure script would find on Emscripten's wasm32. Without iconv, sources are UTF-8. */
#define PACKAGE "cpplib"
#define LOCALEDIR "/locale"
#define CHECKING_P 0
#define ICONV_CONST
#define STDC_HEADERS 1
#define STRING_WITH_STRINGS 1
#define TIME_WITH_SYS_TIME 1

#define SIZEOF_DEV_T 4
#define SIZEOF_INO_T 8
#define SIZEOF_INT 4
#define SIZEOF_LONG 4

#define HAVE_ALLOCA_H 1
#define HAVE_FCNTL_H 1
#define HAVE_INTTYPES_H 1
#define HAVE_LIMITS_H 1
#define HAVE_LOCALE_H 1
#define HAVE_STDDEF_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDLIB_H 1
#define HAVE_STRINGS_H 1
#define HAVE_STRING_H 1
#define HAVE_SYS_FILE_H 1
#define HAVE_SYS_STAT_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_UINTPTR_T 1
#define HAVE_UNISTD_H 1
#define HAVE_DECL_ABORT 1
#define HAVE_DECL_ASPRINTF 1
#define HAVE_DECL_BASENAME 1
#define HAVE_DECL_ERRNO 1
#define HAVE_DECL_GETOPT 1
#define HAVE_DECL_VASPRINTF 1
