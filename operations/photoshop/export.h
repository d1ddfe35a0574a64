/* Parameters into descriptor values. */
#pragma once

#include <babl/babl.h>

#include "photoshop/descriptor.h"
#include "photoshop/mapping.h"
#include "photoshop/notes.h"

typedef struct
{
  GString *patterns;       /* their records */
  GHashTable *written_ids; /* the set of those in `patterns` */
  GHashTable *id_of_text;  /* by address, so that a pattern shared by many styles is hashed once */
  const Babl *recolor;     /* a fish for "R'G'B'A float" from the style's colors to the file's; may be NULL */
  LqNotes notes;
} LqExport;

LqExport lq_export_start (GString *patterns);
void lq_export_clear (LqExport *export);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LqExport, lq_export_clear)

/* Adds the parameters in `fields` to `object`, and notes each value that had to change. */
void lq_export_fields (LqExport *export, const LqSettings *settings, const LqMappedParam *fields,
                       LqItem *object);

/* An id in the form of a UUID that depends only on `content`, so that Photoshop knows a second copy. */
char *lq_export_id (const char *content, gsize size);
