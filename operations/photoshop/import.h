/* What reading Photoshop's files has in common: the limit on memory, and settings from descriptors. */
#pragma once

#include "photoshop/descriptor.h"
#include "photoshop/mapping.h"
#include "photoshop/notes.h"
#include "style/style.h"

/* The most that the settings and decoded patterns of one import may come to. */
#define LQ_IMPORT_MAX_MEGABYTES 512

/* The most styles, gradients or patterns in a file. */
#define LQ_IMPORT_MAX_PRESETS 20000

typedef struct
{
  LqReader reader;
  const char *wanted; /* a style's name, as for lq_asl_read */
  GPtrArray *styles;
  GHashTable *patterns;    /* by id */
  GHashTable *name_counts; /* how many entries have asked for each name */
  guint64 spent;           /* bytes */
  LqNotes notes;
  GString *note_lines;
} LqImport;

LqImport lq_import_start (GBytes *file, const char *wanted, GString *note_lines);

/* The styles, or NULL if the reader has failed. */
GPtrArray *lq_import_finish (LqImport *import, GError **error);

/* Reads the 16-bit version number and fails on any but `known`. */
void lq_import_check_version (LqImport *import, int known);

void lq_import_limit_count (LqImport *import, guint count);

/* As lq_pattern_record_scan, and remembers where the pattern is. */
char *lq_import_scan_pattern (LqImport *import, gboolean is_counted, char **name);

/* The same for all in the reader's block. */
void lq_import_scan_patterns (LqImport *import);

/* Adds an empty style, or returns NULL if that of this name is not wanted. lq_import_end_style follows it. */
LqStyle *lq_import_begin_style (LqImport *import, const char *given_name);
void lq_import_end_style (LqImport *import, const char *name);

/* Counts `bytes` against the limit. FALSE once the reader has failed. */
gboolean lq_import_spend (LqImport *import, guint64 bytes);

/* The text (a GRefString that the import owns) of the pattern with this id, or NULL if it cannot be had. */
char *lq_import_pattern (LqImport *import, const char *id);

/* Sets the parameters in `fields` from `object`, and notes each value that had to change. */
void lq_import_fields (LqImport *import, const LqItem *object, const LqMappedParam *fields,
                       LqSettings *settings);

/* Notes each child of `object` that nothing has looked up. */
void lq_import_note_unseen (LqImport *import, const LqItem *object);
