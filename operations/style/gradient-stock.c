#include "style/gradient.h"

/* XCF files store the index of one that a filter uses, so only ever append, and never change its colors. */
/* clang-format off */
#define EACH_STOCK(G) \
  G ("black-white", N_ ("Black to White"), "#000000, #ffffff") \
  G ("fade", N_ ("Fade"), "#ffffff, #ffffff / 1, 0") \
  G ("gold", N_ ("Gold"), "#8a5408, #e0a52e 35%, #fff0b8 62%, #d99a26") \
  G ("silver", N_ ("Silver"), "#5c626b, #c4c9d0 35%, #ffffff 62%, #9aa1ab") \
  G ("copper", N_ ("Copper"), "#5a2410, #b8622f 35%, #ffd0a8 62%, #a8502a") \
  G ("chrome", N_ ("Chrome"), "#fff6e0, #8a5a24 38%, #24160a 48%, #ffffff 52%, #2f7fd0") \
  G ("sunset", N_ ("Sunset"), "#ffd24a, #ff6a3d 35%, #b02a7a 70%, #35145c") \
  G ("fire", N_ ("Fire"), "#fff6b0, #ffb400 30%, #e8400c 65%, #5c0800") \
  G ("ice", N_ ("Ice"), "#2a74c8, #8fd8f8 55%, #ffffff") \
  G ("leaf", N_ ("Leaf"), "#14521e, #4caf2e 55%, #dcf56a") \
  G ("rainbow", N_ ("Rainbow"), "#ff3b30, #ff9500, #ffe600, #34c759, #0a9fff, #7a3cff")
#define AS_CHOICE(nick, label, text) { nick, label },
#define AS_TEXT(nick, label, text) text,

const LqChoice lq_stock_gradients[] = { EACH_STOCK (AS_CHOICE) { 0 } };
const char *const lq_stock_gradient_texts[] = { EACH_STOCK (AS_TEXT) };
/* clang-format on */
