/* Looking into descriptors, building them and writing them. */
#include "photoshop/descriptor.h"

#include <math.h>
#include <string.h>

const char *const lq_item_type_codes[] = { "Objc", "VlLs", "TEXT", "enum", "obj ", "Enmr",
                                           "doub", "UntF", "long", "bool", "tdta" };

void
lq_item_free (LqItem *item)
{
  /* Children move into the chain of siblings, so that no depth of tree needs recursion. */
  for (LqItem *next = NULL; item; item = next)
    {
      if (item->last)
        item->last->next = item->next;
      next = item->first ? item->first : item->next;
      g_free (item->text);
      g_free (item);
    }
}

LqItem *
lq_item_find (const LqItem *object, const char *key)
{
  for (LqItem *item = object ? object->first : NULL; item; item = item->next)
    if (strcmp (item->key, key) == 0)
      {
        item->seen = TRUE;
        return item;
      }
  return NULL;
}

LqItem *
lq_item_first (const LqItem *object, const char *list_key)
{
  const LqItem *list = lq_item_find (object, list_key);

  return list && (list->type == LQ_ITEM_LIST || list->type == LQ_ITEM_REFERENCE) ? list->first : NULL;
}

gboolean
lq_item_is_number (const LqItem *item)
{
  return item && item->type >= LQ_ITEM_DOUBLE && item->type <= LQ_ITEM_FLAG;
}

double
lq_item_number (const LqItem *object, const char *key, double fallback)
{
  const LqItem *item = lq_item_find (object, key);

  return lq_item_is_number (item) ? item->number : fallback;
}

const char *
lq_item_text (const LqItem *object, const char *key)
{
  const LqItem *item = lq_item_find (object, key);

  return item && item->text ? item->text : "";
}

const char *
lq_shown_name (const char *name)
{
  const char *equals = strchr (name, '=');

  return equals && g_str_has_prefix (name, "$$$/") ? equals + 1 : name;
}

const char *
lq_item_name (const LqItem *object)
{
  return lq_shown_name (lq_item_text (object, "Nm  "));
}

LqItem *
lq_item_add (LqItem *parent, const char *key, LqItemType type, const char *kind)
{
  LqItem *item = g_new0 (LqItem, 1);

  item->type = type;
  g_strlcpy (item->key, key, sizeof item->key);
  g_strlcpy (item->kind, kind, sizeof item->kind);
  if (parent)
    {
      *(parent->last ? &parent->last->next : &parent->first) = item;
      parent->last = item;
    }
  return item;
}

LqItem *
lq_item_add_object (LqItem *parent, const char *key, const char *class_name)
{
  return lq_item_add (parent, key, LQ_ITEM_OBJECT, class_name);
}

void
lq_item_add_number (LqItem *parent, const char *key, LqItemType type, double number)
{
  lq_item_add (parent, key, type, "")->number = number;
}

void
lq_item_add_unit (LqItem *parent, const char *key, const char *unit, double number)
{
  lq_item_add (parent, key, LQ_ITEM_UNIT, unit)->number = number;
}

void
lq_item_add_text (LqItem *parent, const char *key, const char *text)
{
  lq_item_add (parent, key, LQ_ITEM_TEXT, "")->text = g_strdup (text);
}

void
lq_item_add_enum (LqItem *parent, const char *key, const char *type_name, const char *value)
{
  lq_item_add (parent, key, LQ_ITEM_ENUM, type_name)->text = g_strdup (value);
}

/* A length of zero marks a four-character code. */
static void
write_id (GString *file, const char *id)
{
  lq_write_u32 (file, strlen (id) == 4 ? 0 : strlen (id));
  g_string_append (file, id);
}

/* NOLINTBEGIN(misc-no-recursion): the trees that we build are a few levels deep. */
static void write_value (GString *file, const LqItem *item);

static void
write_children (GString *file, const LqItem *parent)
{
  guint32 count = 0;

  for (const LqItem *item = parent->first; item; item = item->next)
    count++;
  lq_write_u32 (file, count);
  for (const LqItem *item = parent->first; item; item = item->next)
    {
      if (parent->type == LQ_ITEM_OBJECT)
        write_id (file, item->key);
      g_string_append (file, lq_item_type_codes[item->type]);
      write_value (file, item);
    }
}

static void
write_value (GString *file, const LqItem *item)
{
  switch (item->type)
    {
    case LQ_ITEM_OBJECT:
      lq_write_string (file, "");
      write_id (file, item->kind);
      write_children (file, item);
      break;
    case LQ_ITEM_LIST:
    case LQ_ITEM_REFERENCE:
      write_children (file, item);
      break;
    case LQ_ITEM_TEXT:
      lq_write_string (file, item->text);
      break;
    case LQ_ITEM_NAMED_STEP:
      lq_write_string (file, "");
      write_id (file, item->kind);
      G_GNUC_FALLTHROUGH;
    case LQ_ITEM_ENUM:
      write_id (file, item->kind);
      write_id (file, item->text);
      break;
    case LQ_ITEM_UNIT:
    case LQ_ITEM_DOUBLE:
      g_string_append (file, item->kind);
      lq_write_double (file, item->number);
      break;
    case LQ_ITEM_INTEGER:
    case LQ_ITEM_FLAG:
    case LQ_ITEM_OTHER: /* raw data of length zero */
      lq_write_integer (file, (guint64) llround (item->number), item->type == LQ_ITEM_FLAG ? 1 : 4);
      break;
    }
}
/* NOLINTEND(misc-no-recursion) */

void
lq_descriptor_write (GString *file, const LqItem *object)
{
  lq_write_u32 (file, LQ_DESCRIPTOR_VERSION);
  write_value (file, object);
}
