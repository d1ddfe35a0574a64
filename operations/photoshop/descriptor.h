/* Descriptors: the trees of keyed values in which Photoshop stores settings. */
#pragma once

#include "photoshop/bytes.h"

#define LQ_DESCRIPTOR_VERSION 16
#define LQ_DESCRIPTOR_MAX_DEPTH 32
#define LQ_DESCRIPTOR_MAX_ITEMS 500000

/* Longer names are cut. None that has a meaning here is. */
#define LQ_ID_SIZE 32

typedef enum
{
  LQ_ITEM_OBJECT,
  LQ_ITEM_LIST,
  LQ_ITEM_TEXT,
  LQ_ITEM_ENUM,
  LQ_ITEM_REFERENCE,  /* a list of steps */
  LQ_ITEM_NAMED_STEP, /* one that names a member of a class, such as a channel, as an enum would */
  /* These have a `number`. */
  LQ_ITEM_DOUBLE,
  LQ_ITEM_UNIT,
  LQ_ITEM_INTEGER,
  LQ_ITEM_FLAG,
  /* Other steps, classes and raw data are skipped. */
  LQ_ITEM_OTHER,
} LqItemType;

/* How a file spells each LqItemType. */
extern const char *const lq_item_type_codes[];

typedef struct LqItem LqItem;

struct LqItem
{
  LqItemType type;
  gboolean seen;         /* it has been looked up, so whatever is not seen has not been honoured */
  char key[LQ_ID_SIZE];  /* empty in a list */
  char kind[LQ_ID_SIZE]; /* an object's class, an enum's type or a number's unit */
  double number;         /* finite */
  char *text;            /* also an enum's value */
  LqItem *first, *last;  /* the children of an object or a list */
  LqItem *next;
};

/* A descriptor with its version number before it. Never NULL; on failure it is incomplete. */
LqItem *lq_descriptor_read (LqReader *reader);
void lq_descriptor_write (GString *file, const LqItem *object);

void lq_item_free (LqItem *item);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqItem, lq_item_free)

/* These take a NULL `object` as an empty one, and an item of the wrong type as missing. */
LqItem *lq_item_find (const LqItem *object, const char *key);
LqItem *lq_item_first (const LqItem *object, const char *list_key);
double lq_item_number (const LqItem *object, const char *key, double fallback);
const char *lq_item_text (const LqItem *object, const char *key); /* "" if missing */
gboolean lq_item_is_number (const LqItem *item);

/* What Photoshop shows for a name, or for the "Nm  " of `object`: "Blue Glass" for "$$$/Presets/Glass=Blue
 * Glass". */
const char *lq_shown_name (const char *name);
const char *lq_item_name (const LqItem *object);

/* Each appends an item to `parent` and returns it. With a NULL `parent` the caller owns the item. */
LqItem *lq_item_add (LqItem *parent, const char *key, LqItemType type, const char *kind);
LqItem *lq_item_add_object (LqItem *parent, const char *key, const char *class_name);
void lq_item_add_number (LqItem *parent, const char *key, LqItemType type, double number);
void lq_item_add_unit (LqItem *parent, const char *key, const char *unit, double number);
void lq_item_add_text (LqItem *parent, const char *key, const char *text);
void lq_item_add_enum (LqItem *parent, const char *key, const char *type_name, const char *value);
