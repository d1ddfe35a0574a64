/* The big-endian numbers and the strings that Photoshop's files are made of. */
#pragma once

#include "style/messages.h"

#define LQ_MAX_STRING_UNITS 65536

/* After the first failure every read gives zero or nothing, so a run of reads needs one check at its end. */
typedef struct
{
  const guint8 *data;
  gsize size;
  gsize at;
  gsize end; /* of the block being read */
  GError *error;
} LqReader;

/* A stretch of a file, as offsets. */
typedef struct
{
  gsize at, end;
} LqPart;

LqReader lq_reader_start (GBytes *file);

/* These keep an earlier failure. */
void lq_reader_fail (LqReader *reader, LqError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
void lq_reader_corrupt (LqReader *reader);

/* Confines reading to a block that starts with its 32-bit length. Pass the result to lq_reader_leave, which
 * moves past the block. */
gsize lq_reader_enter (LqReader *reader);
void lq_reader_leave (LqReader *reader, gsize outer_end);

/* Moves past `size` bytes, or past a length of `n_bytes` and what it counts, and returns where they lie. */
LqPart lq_read_part (LqReader *reader, guint64 size);
LqPart lq_read_counted (LqReader *reader, int n_bytes);

/* Goes to the start of `part`, and confines reading to it. */
void lq_reader_open (LqReader *reader, LqPart part);

/* Moves on to a multiple of `multiple` bytes from `start`, or to the block's end. */
void lq_reader_align (LqReader *reader, gsize start, gsize multiple);

/* NULL if the block has fewer than `count` bytes left. */
const guint8 *lq_read_bytes (LqReader *reader, guint64 count);
guint64 lq_read_integer (LqReader *reader, int n_bytes);
guint32 lq_read_u32 (LqReader *reader);
double lq_read_double (LqReader *reader); /* finite */

/* Bytes counted by one byte, in an encoding that the file does not name. As valid UTF-8, and never NULL. */
char *lq_read_short_string (LqReader *reader);

/* A counted UTF-16 string, as valid UTF-8. Never NULL. */
char *lq_read_string (LqReader *reader);

gboolean lq_bytes_match (GBytes *file, gsize offset, const char *signature);

/* PackBits. FALSE unless the runs fill the row exactly. */
gboolean lq_unpack_row (const guint8 *packed, gsize packed_size, guint8 *row, gsize size);

/* The writers append to a GString, which unlike a GByteArray can pass 4 GB without aborting. */
void lq_write_integer (GString *file, guint64 value, int n_bytes);
void lq_write_u32 (GString *file, guint32 value);
void lq_write_double (GString *file, double number);
void lq_write_string (GString *file, const char *text);

/* Starts a block with room for its length, which lq_write_block_end fills in. */
gsize lq_write_block_start (GString *file);
void lq_write_block_end (GString *file, gsize start);

/* Pads what was written since `start` to a multiple of four bytes. */
void lq_write_padding (GString *file, gsize start);
