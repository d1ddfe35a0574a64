/* The patterns in a library or a document. */
#pragma once

#include "photoshop/bytes.h"
#include "style/pattern.h"

/* Photoshop's numbers for its image modes. */
typedef enum
{
  LQ_IMAGE_BITMAP,
  LQ_IMAGE_GRAY,
  LQ_IMAGE_INDEXED,
  LQ_IMAGE_RGB,
  LQ_IMAGE_CMYK,
  LQ_IMAGE_MULTICHANNEL = 7,
  LQ_IMAGE_DUOTONE,
  LQ_IMAGE_LAB,
} LqImageMode;

#define LQ_PATTERN_RECORD_VERSION 1
#define LQ_PATTERN_PLANES_VERSION 3

/* Where a pattern lies in its file, so that it is decoded only if a style needs it. */
typedef struct
{
  guint32 mode;
  int width, height;
  LqPart pixels; /* all that follows its id */
} LqPatternRecord;

/* Reads past one record, which starts with its length in all but a .pat file. Returns its id. */
char *lq_pattern_record_scan (LqReader *reader, gboolean is_counted, LqPatternRecord *record, char **name);

/* NULL with the reader failed if the data is corrupt, and NULL alone if the pattern is too large or in a form
 * that we do not know. The reader stays where it was. */
LqPattern *lq_pattern_record_decode (LqReader *reader, const LqPatternRecord *record);

void lq_pattern_record_write (GString *file, const LqPattern *pattern, const char *name, const char *id);
