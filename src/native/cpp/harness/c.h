// What every C submission is compiled with: the `grader` calls, and what its probes need.
//
// Its macros name no type of C's own, since a learner may have defined `int` as a macro.
#include "core.h"

#define grader_place(row, col) __grade_step('p', row, col, __LINE__)
#define grader_remove(row, col) __grade_step('r', row, col, __LINE__)

// The compiler's classes of types, from 1 to 5: integer, character, enumeration, boolean and pointer.
#define __grade_if_class(value, first, last, otherwise)                                                              \
    __builtin_choose_expr(first <= __builtin_classify_type(value) && __builtin_classify_type(value) <= last, (value), \
                          otherwise)
#define __grade_of(value) \
    ((__grade_number)__grade_if_class(value, 1, 4, __grade_if_class(value, 5, 5, 1) ? __grade_none : 0))

// An array's length is not known here. A board's rows are few, so a near item can be read.
#define __grade_item(list, index)                                                                      \
    ({                                                                                                 \
        __auto_type __grade_list = (list);                                                             \
        __grade_number __grade_at = __grade_of(index);                                                 \
        __grade_list && 0 <= __grade_at && __grade_at < 32 ? __grade_of(__grade_list[__grade_at]) : __grade_none; \
    })

typedef int (*__grade_ints)[];
typedef long long (*__grade_longs)[];
typedef char (*__grade_chars)[];
typedef _Bool (*__grade_bools)[];
#define __grade_item_bytes(list) \
    _Generic(&(list), __grade_ints: 4, __grade_longs: 8, __grade_chars: 1, __grade_bools: 1, default: 0)
// Only an array changes its type after a comma. Whatever else it is given, this has a first item too.
#define __grade_as_array(variable) \
    __builtin_choose_expr(__builtin_types_compatible_p(__typeof__(variable), __typeof__(((void)0, (variable)))), "", variable)
// The size of a grid's row, or 0 where its rows are pointers.
#define __grade_row_room(grid) \
    (__builtin_types_compatible_p(__typeof__((grid)[0]), __typeof__(&(grid)[0][0])) ? 0 : sizeof((grid)[0]))
#define __grade_row(variable) __grade_as_array(variable)[0]
#define __grade_show(number, variable)                                                                    \
    __grade_show_memory(number, (__grade_number)__grade_if_class(variable, 1, 4, __grade_none), &(variable), \
                        __grade_item_bytes(variable) + __grade_item_bytes(__grade_row(variable)),          \
                        __grade_item_bytes(__grade_row(variable)) ? sizeof(__grade_row(variable)) : 0, sizeof(variable))

static inline void __grade_leave_frame(__grade_number* frame) {
    (void)frame;
    --__grade_depth;
}
#define __grade_enter_frame __attribute__((__cleanup__(__grade_leave_frame))) __grade_number __grade_frame = ++__grade_depth

#define __grade_filling_of(value) _Generic((value), _Bool: __grade_truths, default: __grade_bytes)
#define __grade_unset(type, place)                                                                      \
    ({                                                                                                  \
        __typeof__(type) __grade_value;                                                                 \
        __grade_fill(&__grade_value, sizeof __grade_value, place, __grade_filling_of(__grade_value)); \
        __grade_value;                                                                                  \
    })
