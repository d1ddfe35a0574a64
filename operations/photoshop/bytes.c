#include "photoshop/bytes.h"

#include <math.h>
#include <string.h>

LqReader
lq_reader_start (GBytes *file)
{
  gsize size = g_bytes_get_size (file);

  return (LqReader) { .data = g_bytes_get_data (file, NULL), .size = size, .end = size };
}

void
lq_reader_fail (LqReader *reader, LqError code, const char *format, ...)
{
  va_list arguments;

  if (reader->error)
    return;
  va_start (arguments, format);
  reader->error = g_error_new_valist (LQ_ERROR, code, format, arguments);
  va_end (arguments);
}

void
lq_reader_corrupt (LqReader *reader)
{
  lq_reader_fail (reader, LQ_ERROR_INVALID, _ ("the file is corrupt near byte %lu"),
                  (unsigned long) reader->at);
}

static gboolean
has_room (LqReader *reader, guint64 count)
{
  if (count > reader->end - reader->at && reader->end == reader->size)
    lq_reader_fail (reader, LQ_ERROR_INVALID,
                    _ ("the file is cut short: it ends inside the data at byte %lu"),
                    (unsigned long) reader->at);
  else if (count > reader->end - reader->at)
    lq_reader_corrupt (reader);
  return !reader->error;
}

LqPart
lq_read_part (LqReader *reader, guint64 size)
{
  gsize start = reader->at;

  lq_read_bytes (reader, size);
  return (LqPart) { start, reader->at };
}

LqPart
lq_read_counted (LqReader *reader, int n_bytes)
{
  return lq_read_part (reader, lq_read_integer (reader, n_bytes));
}

void
lq_reader_open (LqReader *reader, LqPart part)
{
  reader->at = part.at;
  reader->end = part.end;
}

void
lq_reader_align (LqReader *reader, gsize start, gsize multiple)
{
  reader->at += MIN ((multiple - (reader->at - start) % multiple) % multiple, reader->end - reader->at);
}

gsize
lq_reader_enter (LqReader *reader)
{
  gsize outer_end = reader->end;

  lq_reader_open (reader, lq_read_counted (reader, 4));
  return outer_end;
}

void
lq_reader_leave (LqReader *reader, gsize outer_end)
{
  reader->at = reader->end;
  reader->end = outer_end;
}

const guint8 *
lq_read_bytes (LqReader *reader, guint64 count)
{
  if (!has_room (reader, count))
    return NULL;
  reader->at += count;
  return reader->data + reader->at - count;
}

guint64
lq_read_integer (LqReader *reader, int n_bytes)
{
  const guint8 *bytes = lq_read_bytes (reader, n_bytes);
  guint64 value = 0;

  for (int i = 0; bytes && i < n_bytes; i++)
    value = value << 8 | bytes[i];
  return value;
}

guint32
lq_read_u32 (LqReader *reader)
{
  return (guint32) lq_read_integer (reader, 4);
}

double
lq_read_double (LqReader *reader)
{
  guint64 bits = lq_read_integer (reader, sizeof bits);
  double number = 0;

  memcpy (&number, &bits, sizeof number);
  if (isfinite (number))
    return number;
  lq_reader_corrupt (reader);
  return 0;
}

char *
lq_read_short_string (LqReader *reader)
{
  LqPart text = lq_read_counted (reader, 1);

  return reader->error
             ? g_strdup ("")
             : g_utf8_make_valid ((const char *) reader->data + text.at, (gssize) (text.end - text.at));
}

char *
lq_read_string (LqReader *reader)
{
  guint64 length = lq_read_u32 (reader);
  g_autofree gunichar2 *units = NULL;
  char *text = NULL;

  if (length > LQ_MAX_STRING_UNITS)
    lq_reader_corrupt (reader);
  if (!has_room (reader, 2 * length))
    return g_strdup ("");
  units = g_new0 (gunichar2, length + 1);
  for (gsize i = 0; i < length; i++)
    units[i] = (gunichar2) lq_read_integer (reader, 2);
  text = g_utf16_to_utf8 (units, -1, NULL, NULL, NULL);
  if (!text)
    lq_reader_corrupt (reader);
  return text ? text : g_strdup ("");
}

gboolean
lq_bytes_match (GBytes *file, gsize offset, const char *signature)
{
  gconstpointer found = g_bytes_get_region (file, 1, offset, strlen (signature));

  return found && memcmp (found, signature, strlen (signature)) == 0;
}

gboolean
lq_unpack_row (const guint8 *packed, gsize packed_size, guint8 *row, gsize size)
{
  gsize in = 0, out = 0;

  while (in < packed_size && out < size)
    {
      int code = packed[in++];
      gsize count = code < 128 ? code + 1 : 257 - code, needed = code < 128 ? count : 1;

      if (code == 128)
        continue;
      if (needed > packed_size - in || count > size - out)
        return FALSE;
      if (code < 128)
        memcpy (row + out, packed + in, count);
      else
        memset (row + out, packed[in], count);
      in += needed;
      out += count;
    }
  return out == size;
}

void
lq_write_integer (GString *file, guint64 value, int n_bytes)
{
  while (n_bytes-- > 0)
    g_string_append_c (file, (char) (value >> 8 * n_bytes));
}

void
lq_write_u32 (GString *file, guint32 value)
{
  lq_write_integer (file, value, 4);
}

void
lq_write_double (GString *file, double number)
{
  guint64 bits = 0;

  memcpy (&bits, &number, sizeof bits);
  lq_write_integer (file, bits, sizeof bits);
}

void
lq_write_string (GString *file, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) MIN (strlen (text), LQ_MAX_STRING_UNITS - 8));
  glong length = 0;
  g_autofree gunichar2 *units = g_utf8_to_utf16 (valid, -1, NULL, &length, NULL);

  lq_write_u32 (file, length + 1); /* Photoshop counts the closing zero. */
  for (glong i = 0; i <= length; i++)
    lq_write_integer (file, units[i], 2);
}

gsize
lq_write_block_start (GString *file)
{
  lq_write_u32 (file, 0);
  return file->len;
}

void
lq_write_block_end (GString *file, gsize start)
{
  guint32 length = GUINT32_TO_BE ((guint32) (file->len - start));

  memcpy (file->str + start - sizeof length, &length, sizeof length);
}

void
lq_write_padding (GString *file, gsize start)
{
  while ((file->len - start) % 4 != 0)
    g_string_append_c (file, '\0');
}
