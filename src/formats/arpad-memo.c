/* A reader asks several times for each game. A GHashTable, with its calls through pointers and its
 * scattered keys, would take longer than all the rest of the reading. */
#include "arpad-memo.h"

enum {
    MAX_BYTES = 32 * 1024 * 1024,
    FIRST_SLOTS = 64,
    SLOTS_PER_ENTRY = 4,
    /* Two words and the last one cover most names, so that the loops over them turn alike. */
    STEP = 16,
};

/* The text follows it, and then the meaning, each at a multiple of 8 bytes. */
typedef struct {
    guint64 last_word;
    guint32 hash;
    guint32 length;
} Entry;

struct ArpadMemo {
    GByteArray *entries;
    guint32 *slots; /* where an entry's text starts, or 0; a taken slot passes on to the next */
    guint32 mask;   /* one less than there are slots */
    guint count;
    guint32 last; /* a slot's value, for arpad_memo_find_again() */
    guint64 seed; /* keeps a file from being made to collide */
};

static inline gsize
padded(gsize size)
{
    return (size + 7) & ~(gsize)7;
}

static inline guint64
load(const char *bytes, gsize size)
{
    guint64 word = 0;

    memcpy(&word, bytes, size);
    return word;
}

/* The last 8 bytes, or a word that tells a shorter text from all others of its length. */
static inline guint64
last_word(ArpadSlice text)
{
    const char *end = arpad_slice_end(text);

    if (text.len >= 8)
        return load(end - 8, 8);
    if (text.len >= 4)
        return load(text.str, 4) ^ GUINT64_SWAP_LE_BE(load(end - 4, 4));
    if (text.len == 0)
        return 0;
    return (guchar)text.str[0] | (guchar)text.str[text.len / 2] << 8 | (guchar)end[-1] << 16;
}

static inline guint64
mix(guint64 hash)
{
    return (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
}

static inline guint32
hash_text(const ArpadMemo *memo, ArpadSlice text)
{
    guint64 hash = memo->seed + text.len;

    for (gsize i = 0; i + 8 < text.len; i += STEP) {
        hash = mix(hash ^ load(text.str + i, 8));
        hash = mix(hash ^ load(text.str + MIN(i + 8, text.len - 8), 8));
    }
    return mix(hash ^ last_word(text)) >> 32;
}

static inline bool
holds(const Entry *entry, ArpadSlice text)
{
    if (entry->length != text.len)
        return false;

    const char *known = (const char *)(entry + 1);
    guint64 difference = entry->last_word ^ last_word(text);

    for (gsize i = 0; i + 8 < text.len; i += STEP) {
        const gsize second = MIN(i + 8, text.len - 8);

        difference |= load(known + i, 8) ^ load(text.str + i, 8);
        difference |= load(known + second, 8) ^ load(text.str + second, 8);
    }
    return difference == 0;
}

static inline const Entry *
get_entry(const ArpadMemo *memo, guint32 slot)
{
    return (const Entry *)(gconstpointer)(memo->entries->data + slot) - 1;
}

static void
place(ArpadMemo *memo, guint32 slot)
{
    guint32 i = get_entry(memo, slot)->hash;

    while (memo->slots[i & memo->mask] != 0)
        i++;
    memo->slots[i & memo->mask] = slot;
}

static void
grow(ArpadMemo *memo)
{
    g_autofree guint32 *old = memo->slots;
    const guint32 count = memo->mask + 1;

    memo->slots = g_new0(guint32, (gsize)count * 2);
    memo->mask = count * 2 - 1;
    for (guint32 i = 0; i < count; i++) {
        if (old[i] != 0)
            place(memo, old[i]);
    }
}

ArpadMemo *
arpad_memo_new(void)
{
    ArpadMemo *memo = g_new0(ArpadMemo, 1);

    memo->entries = g_byte_array_new();
    memo->seed = (guint64)g_random_int() << 32 | g_random_int();
    arpad_memo_forget(memo);
    return memo;
}

void
arpad_memo_free(ArpadMemo *memo)
{
    g_byte_array_unref(memo->entries);
    g_free(memo->slots);
    g_free(memo);
}

void
arpad_memo_forget(ArpadMemo *memo)
{
    g_byte_array_set_size(memo->entries, 0);
    g_free(memo->slots);
    memo->slots = g_new0(guint32, FIRST_SLOTS);
    memo->mask = FIRST_SLOTS - 1;
    memo->count = memo->last = 0;
}

gpointer
arpad_memo_find(const ArpadMemo *memo, ArpadSlice text)
{
    const guint32 hash = hash_text(memo, text);

    for (guint32 i = hash; memo->slots[i & memo->mask] != 0; i++) {
        const guint32 slot = memo->slots[i & memo->mask];
        const Entry *entry = get_entry(memo, slot);

        if (entry->hash == hash && holds(entry, text))
            return memo->entries->data + slot + padded(text.len);
    }
    return NULL;
}

gpointer
arpad_memo_find_again(ArpadMemo *memo, ArpadSlice text)
{
    if (memo->last != 0 && holds(get_entry(memo, memo->last), text))
        return memo->entries->data + memo->last + padded(text.len);

    guint8 *found = arpad_memo_find(memo, text);

    memo->last = found != NULL ? found - padded(text.len) - memo->entries->data : 0;
    return found;
}

gpointer
arpad_memo_add(ArpadMemo *memo, ArpadSlice text, gsize size)
{
    const Entry entry = { last_word(text), hash_text(memo, text), text.len };

    if (memo->entries->len > MAX_BYTES)
        arpad_memo_forget(memo);
    if (++memo->count > memo->mask / SLOTS_PER_ENTRY)
        grow(memo);
    g_byte_array_append(memo->entries, (const guint8 *)&entry, sizeof entry);

    const guint32 slot = memo->entries->len;

    g_byte_array_set_size(memo->entries, slot + padded(text.len) + padded(size));
    memcpy(memo->entries->data + slot, text.str, text.len);
    place(memo, slot);
    return memo->entries->data + slot + padded(text.len);
}
