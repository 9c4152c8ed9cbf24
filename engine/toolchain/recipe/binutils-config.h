/* What binutils' configure scripts would find for an AVR target on Emscripten's wasm32.
   The answers never vary, and running the scripts takes five minutes. */
#ifndef LAB_BINUTILS_CONFIG_H
#define LAB_BINUTILS_CONFIG_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE 1
#endif
#define PACKAGE "binutils"
#define PACKAGE_VERSION "2.40"
#define VERSION "2.40"
#define STDC_HEADERS 1

#define HAVE_ALLOCA_H 1
#define HAVE_FCNTL_H 1
#define HAVE_INTTYPES_H 1
#define HAVE_LIMITS_H 1
#define HAVE_MEMORY_H 1
#define HAVE_STDDEF_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDLIB_H 1
#define HAVE_STRINGS_H 1
#define HAVE_STRING_H 1
#define HAVE_SYS_FILE_H 1
#define HAVE_SYS_PARAM_H 1
#define HAVE_SYS_STAT_H 1
#define HAVE_SYS_TIME_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_TIME_H 1
#define HAVE_UNISTD_H 1
#define HAVE_CLOSE 1
#define HAVE_FCNTL 1
#define HAVE_FDOPEN 1
#define HAVE_FILENO 1
#define HAVE_FSEEKO 1
#define HAVE_FTELLO 1
#define HAVE_GETCWD 1
#define HAVE_GETPAGESIZE 1
#define HAVE_LSEEK 1
#define HAVE_MKSTEMP 1
#define HAVE_OPEN 1
#define HAVE_REALPATH 1
#define HAVE_STRSIGNAL 1
#define HAVE_LONG_LONG 1
#define HAVE_UINTPTR_T 1
#define HAVE_INITFINI_ARRAY 1
#define HAVE_ST_MTIM_TV_NSEC 1
#define HAVE_ST_MTIM_TV_SEC 1
#define HAVE_TM_GMTOFF 1

#define HAVE_DECL_ASPRINTF 1
#define HAVE_DECL_BASENAME 1
#define HAVE_DECL_ENVIRON 1
#define HAVE_DECL_FFS 1
#define HAVE_DECL_FSEEKO 1
#define HAVE_DECL_FTELLO 1
#define HAVE_DECL_GETOPT 1
#define HAVE_DECL_MEMPCPY 1
#define HAVE_DECL_STPCPY 1
#define HAVE_DECL_STRNLEN 1
#define HAVE_DECL_VASPRINTF 1

#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8
#define SIZEOF_OFF_T 8
#define SIZEOF_VOID_P 4

#define CROSS_COMPILE 1
#define TARGET_ALIAS "avr"
#define TARGET_CANONICAL "avr-unknown-none"
#define TARGET_CPU "avr"
#define TARGET_OS "none"
#define TARGET_VENDOR "unknown"

#define DEFAULT_COMPRESSED_DEBUG_ALGORITHM COMPRESS_DEBUG_GABI_ZLIB
#define DEFAULT_EMIT_GNU_HASH 0
#define DEFAULT_EMIT_SYSV_HASH 1
#define DEFAULT_GENERATE_BUILD_NOTES 0
#define DEFAULT_GENERATE_ELF_STT_COMMON 0
#define DEFAULT_LD_EXECSTACK 1
#define DEFAULT_LD_TEXTREL_CHECK textrel_check_none
#define DEFAULT_LD_TEXTREL_CHECK_WARNING 0
#define DEFAULT_LD_WARN_EXECSTACK 0
#define DEFAULT_LD_WARN_RWX_SEGMENTS 0
#define DEFAULT_LD_Z_RELRO 0
#define DEFAULT_LD_Z_SEPARATE_CODE 0
#define DEFAULT_NEW_DTAGS 0
#define ELF_LIST_OPTIONS true
#define ELF_PLT_UNWIND_LIST_OPTIONS false
#define ELF_SHLIB_LIST_OPTIONS false
#define GOT_HANDLING_DEFAULT GOT_HANDLING_TARGET_DEFAULT
#define SUPPORT_ERROR_HANDLING_SCRIPT 0

/* No file is ever looked for here, but the sources want the names. */
#define BINDIR "/bin"
#define DEBUGDIR "/debug"
#define LOCALEDIR "/locale"
#define SCRIPTDIR "/lib"
#define TARGET_SYSTEM_ROOT ""
#define TOOLBINDIR "/bin"

#endif
