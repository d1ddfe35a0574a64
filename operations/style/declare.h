/* Makes a struct and a schema from one list of parameters:
 *
 *   #define LQ_SATIN_PARAMS(P) \
 *     P (COLOR, color, N_ ("Color"), "#ffffff") \
 *     P (FLAG, contour_antialias, N_ ("Anti-alias the contour"), FALSE, .advanced = TRUE)
 *
 * A row has a kind, a member, a label, what LQ_KIND_ROW takes, and any further members of LqParam. The
 * parameter's name is the member's, with dashes. */
#pragma once

#include "style/color.h"
#include "style/param.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names. */
/* clang-format off */
#define LQ_NUMBER_ROW(fallback_, min_, max_, unit_, ...) \
  .type = LQ_PARAM_NUMBER, .fallback = (fallback_), .min = (min_), .max = (max_), .unit = (unit_), __VA_ARGS__
#define LQ_LENGTH_ROW(fallback, ...) \
  LQ_NUMBER_ROW (fallback, 0, LQ_MAX_SIZE, LQ_UNIT_PIXELS, .slider_max = 100, __VA_ARGS__)
#define LQ_RATIO_ROW(fallback, ...) LQ_NUMBER_ROW (fallback, 0, 1, LQ_UNIT_RATIO, __VA_ARGS__)
#define LQ_ANGLE_ROW(fallback, ...) \
  LQ_NUMBER_ROW (fallback, -360, 360, LQ_UNIT_DEGREES, .slider_min = -180, .slider_max = 180, __VA_ARGS__)
#define LQ_INTEGER_ROW(fallback_, min_, max_, ...) \
  .type = LQ_PARAM_INTEGER, .fallback = (fallback_), .min = (min_), .max = (max_), __VA_ARGS__
#define LQ_SEED_ROW(...) .type = LQ_PARAM_SEED, .max = G_MAXUINT32, __VA_ARGS__
#define LQ_FLAG_ROW(fallback_, ...) .type = LQ_PARAM_FLAG, .fallback = (fallback_), .max = 1, __VA_ARGS__
#define LQ_CHOICE_ROW(Type, LIST, fallback_, ...) \
  .type = LQ_PARAM_CHOICE, .choices = (const LqChoice[]) { LIST (LQ_CHOICE) { 0 } }, .fallback = (fallback_), __VA_ARGS__
#define LQ_MODE_ROW(fallback_, ...) \
  .type = LQ_PARAM_CHOICE, .choices = lq_blend_mode_choices, .fallback = (fallback_), __VA_ARGS__
#define LQ_COLOR_ROW(text, ...) .type = LQ_PARAM_COLOR, .fallback_text = (text), __VA_ARGS__
#define LQ_TEXT_ROW(text, ...) .type = LQ_PARAM_TEXT, .fallback_text = (text), __VA_ARGS__
#define LQ_CURVE_ROW(text, ...) .type = LQ_PARAM_CURVE, .fallback_text = (text), __VA_ARGS__
#define LQ_GRADIENT_ROW(text, ...) .type = LQ_PARAM_GRADIENT, .fallback_text = (text), __VA_ARGS__
#define LQ_PATTERN_ROW(text, ...) .type = LQ_PARAM_PATTERN, .fallback_text = (text), __VA_ARGS__
#define LQ_CHOICE(enumerator, nick, label) { nick, label },

/* Text is a GRefString that the settings own: change it through its parameter. */
#define LQ_NUMBER_TYPE(...) double
#define LQ_LENGTH_TYPE(...) double
#define LQ_RATIO_TYPE(...) double
#define LQ_ANGLE_TYPE(...) double
#define LQ_INTEGER_TYPE(...) int
#define LQ_SEED_TYPE(...) guint32
#define LQ_FLAG_TYPE(...) gboolean
#define LQ_CHOICE_TYPE(Type, ...) Type
#define LQ_MODE_TYPE(...) LqBlendMode
#define LQ_COLOR_TYPE(...) LqColor
#define LQ_TEXT_TYPE(...) const char *
#define LQ_CURVE_TYPE(...) const char *
#define LQ_GRADIENT_TYPE(...) const char *
#define LQ_PATTERN_TYPE(...) const char *

/* What a list takes as P. */
#define LQ_MEMBER(kind, member, label, ...) LQ_##kind##_TYPE (__VA_ARGS__) member;
#define LQ_NAME(kind, member, ...) member,
#define LQ_ROW(kind, member, label_, ...) \
  { LQ_DASHED (#member), offsetof (LqDefined, member), .label = (label_), LQ_##kind##_ROW (__VA_ARGS__) },

/* A name of up to 24 letters, with dashes for its underscores. */
#define LQ_DASHED(text) \
  (const char[]) { LQ_DASH_8 (text, 0), LQ_DASH_8 (text, 8), LQ_DASH_8 (text, 16), \
                   0 * sizeof (char[sizeof (text) <= 25 ? 1 : -1]) }
#define LQ_DASH_8(text, at) \
  LQ_DASH (text, (at)), LQ_DASH (text, (at) + 1), LQ_DASH (text, (at) + 2), LQ_DASH (text, (at) + 3), \
  LQ_DASH (text, (at) + 4), LQ_DASH (text, (at) + 5), LQ_DASH (text, (at) + 6), LQ_DASH (text, (at) + 7)
#define LQ_DASH(text, at) LQ_UNLESS_UNDERSCORE ((text)[MIN (at, sizeof (text) - 1)])
#define LQ_UNLESS_UNDERSCORE(letter) ((letter) == '_' ? '-' : (letter))

/* In a header: the struct `Type`, and lq_NAME_schema. */
#define LQ_DECLARE_SETTINGS(name, Type, LIST) \
  typedef struct { LqSettings settings; LIST (LQ_MEMBER) } Type, lq_##name##_settings; \
  extern const LqSchema lq_##name##_schema

/* One of these goes in a source file, followed by further members of LqSchema. An effect also gets "enabled". */
#define LQ_DEFINE_SCHEMA(name_, LIST, ...) \
  LQ_DEFINE_PARAMS (name_, LIST); \
  const LqSchema lq_##name_##_schema = { LQ_DASHED (#name_), LQ_PARAMS_OF (name_), __VA_ARGS__ }
#define LQ_DEFINE_EFFECT(name_, LIST, ...) \
  LQ_DEFINE_PARAMS (name_, LIST, { "enabled", offsetof (LqSettings, enabled), .label = N_ ("Enabled"), \
                                   LQ_FLAG_ROW (TRUE, .style_only = TRUE) }); \
  const LqSchema lq_##name_##_schema = { LQ_DASHED (#name_), LQ_PARAMS_OF (name_), __VA_ARGS__ }

#define LQ_DEFINE_PARAMS(name, LIST, ...) \
  typedef lq_##name##_settings LqDefined; \
  static const LqParam name##_params[] = { LIST (LQ_ROW) __VA_ARGS__ }
#define LQ_PARAMS_OF(name) .params = name##_params, .n_params = G_N_ELEMENTS (name##_params), .size = sizeof (LqDefined)
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */
