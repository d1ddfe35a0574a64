#include <string.h>

#include "photoshop/descriptor.h"

typedef struct
{
  LqReader *reader;
  int n_items;
} Parser;

/* Ids end up in warnings, so anything but printable ASCII is replaced. */
static void
read_characters (LqReader *reader, gsize length, char id[LQ_ID_SIZE])
{
  const guint8 *bytes = lq_read_bytes (reader, length);
  gsize kept = bytes ? MIN (length, LQ_ID_SIZE - 1) : 0;

  for (gsize i = 0; i < kept; i++)
    id[i] = (char) (g_ascii_isprint (bytes[i]) ? bytes[i] : '?');
  id[kept] = '\0';
}

static void
read_id (LqReader *reader, char id[LQ_ID_SIZE])
{
  guint32 length = lq_read_u32 (reader);

  read_characters (reader, length > 0 ? length : 4, id);
}

/* Skips a value that no style needs. A layout has a letter to a field: s a string, i an id, 4 four bytes, b
 * counted bytes, d counted doubles. */
static void
skip_value (LqReader *reader, const char *code)
{
  static const char *const layouts[][2] = {
    { "tdta", "b" },   { "alis", "b" },  { "Pth ", "b" },   { "type", "si" }, { "GlbC", "si" },
    { "comp", "44" },  { "UnFl", "4d" }, { "prop", "sii" }, { "Clss", "si" }, { "rele", "si4" },
    { "name", "sis" }, { "Idnt", "4" },  { "indx", "4" },
  };
  const char *layout = NULL;
  char id[LQ_ID_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    if (strcmp (code, layouts[i][0]) == 0)
      layout = layouts[i][1];
  if (!layout)
    lq_reader_corrupt (reader);
  for (; layout && *layout; layout++)
    if (*layout == 's')
      g_free (lq_read_string (reader));
    else if (*layout == 'i')
      read_id (reader, id);
    else
      lq_read_bytes (reader, *layout == '4' ? 4 : (guint64) lq_read_u32 (reader) * (*layout == 'd' ? 8 : 1));
}

static LqItemType
type_of_code (const char *code)
{
  if (strcmp (code, "GlbO") == 0)
    return LQ_ITEM_OBJECT;
  for (LqItemType type = 0; type < LQ_ITEM_OTHER; type++)
    if (strcmp (code, lq_item_type_codes[type]) == 0)
      return type;
  return LQ_ITEM_OTHER;
}

static void
read_leaf (LqReader *reader, LqItem *item, const char *code)
{
  char value[LQ_ID_SIZE];

  switch (item->type)
    {
    case LQ_ITEM_TEXT:
      item->text = lq_read_string (reader);
      break;
    case LQ_ITEM_NAMED_STEP:
      g_free (lq_read_string (reader));
      read_id (reader, item->kind);
      G_GNUC_FALLTHROUGH;
    case LQ_ITEM_ENUM:
      read_id (reader, item->kind);
      read_id (reader, value);
      item->text = g_strdup (value);
      break;
    case LQ_ITEM_UNIT:
      read_characters (reader, 4, item->kind);
      item->number = lq_read_double (reader);
      break;
    case LQ_ITEM_DOUBLE:
      item->number = lq_read_double (reader);
      break;
    case LQ_ITEM_INTEGER:
      item->number = (gint32) lq_read_u32 (reader);
      break;
    case LQ_ITEM_FLAG:
      item->number = lq_read_integer (reader, 1) != 0;
      break;
    default:
      skip_value (reader, code);
    }
}

static void
read_children (Parser *parser, LqItem *parent, int depth) /* NOLINT(misc-no-recursion): `depth` is limited */
{
  LqReader *reader = parser->reader;

  if (parent->type == LQ_ITEM_OBJECT)
    {
      g_free (lq_read_string (reader));
      read_id (reader, parent->kind);
    }
  for (guint32 count = lq_read_u32 (reader); count > 0 && !reader->error; count--)
    {
      char key[LQ_ID_SIZE] = "", code[LQ_ID_SIZE];
      LqItem *item = NULL;

      if (depth >= LQ_DESCRIPTOR_MAX_DEPTH || ++parser->n_items > LQ_DESCRIPTOR_MAX_ITEMS)
        lq_reader_fail (reader, LQ_ERROR_LIMIT,
                        _ ("the settings have more than %d values or are nested more than %d deep"),
                        LQ_DESCRIPTOR_MAX_ITEMS, LQ_DESCRIPTOR_MAX_DEPTH);
      if (parent->type == LQ_ITEM_OBJECT)
        read_id (reader, key);
      read_characters (reader, 4, code);
      item = lq_item_add (parent, key, type_of_code (code), "");
      if (item->type == LQ_ITEM_OBJECT || item->type == LQ_ITEM_LIST || item->type == LQ_ITEM_REFERENCE)
        read_children (parser, item, depth + 1);
      else
        read_leaf (reader, item, code);
    }
}

LqItem *
lq_descriptor_read (LqReader *reader)
{
  LqItem *object = lq_item_add_object (NULL, "", "");

  if (lq_read_u32 (reader) != LQ_DESCRIPTOR_VERSION)
    lq_reader_corrupt (reader);
  read_children (&(Parser) { .reader = reader }, object, 0);
  return object;
}
