// What the harnesses of C and of C++ share. Each name is reserved, so no macro of a learner's changes it.
#ifndef __GRADE_CORE
#define __GRADE_CORE
#ifdef __cplusplus
extern "C" {
#endif

typedef long long __grade_number;
// Stands for a value that is no integer.
#define __grade_none (-9223372036854775807LL)

// Whether this mutant is on.
int __grade_on(int mutant);
// Whether the searches are to take no choice.
extern long __grade_is_cut;
// The recursive functions that are under way.
extern __thread int __grade_depth;

void __grade_step(char tag, __grade_number row, __grade_number col, int line);
void __grade_record(int site, const __grade_number* values, int count);
void __grade_note(int point, __grade_number value);
__attribute__((noreturn)) void __grade_out_of_bounds(__grade_number index, __grade_number length, int line);

// A variable's text is put together piece by piece. The first gives 0 once there is no more room.
int __grade_show_text(const char* text);
void __grade_show_number(__grade_number value);
void __grade_show_open(void);
int __grade_show_next(__grade_number item);
void __grade_show_close(void);
void __grade_show_end(int number, int is_plain);
// All of that, for an array or a grid of integers or, where `item_bytes` is 0, for the one `value`.
void __grade_show_memory(int number, __grade_number value, const void* first, int item_bytes, __grade_number row_bytes,
                         __grade_number bytes);

// What the code leaves without a value holds junk, or zero if the run is told so. `cpp::unset` numbers the places.
enum __grade_filling { __grade_truths, __grade_bytes, __grade_object };
void __grade_fill(void* first, __grade_number bytes, int place, enum __grade_filling filling);
// The same for fresh memory, as in `__grade_fill_fresh(place, malloc(__grade_ask(bytes)))`. Each gives its last argument back.
__SIZE_TYPE__ __grade_ask(__SIZE_TYPE__ bytes);
void* __grade_fill_fresh(int place, void* memory);
// Junk in the place of an object ends the run, as its destructor would.
void __grade_need_zero(int place);

// Whether the entry is to be called. Its answer is then written as the words that `runner::values` describes.
int __grade_is_wanted(void);
// The argument of an entry that takes n alone.
__grade_number __grade_size(void);
// In C, the arguments of any other are read one after another. A list gives its length, and then its items.
__grade_number __grade_read_length(void);
__grade_number __grade_read_integer(void);
double __grade_read_float(void);
char* __grade_read_text(void);
void* __grade_make_list(__grade_number length, __grade_number item_bytes);
// Gives a grid one of its rows. That is copied if it has `room` there, and otherwise pointed to.
void __grade_put_row(void* place, __grade_number room, const void* row, __grade_number bytes);
void __grade_write(const char* words);
void __grade_write_integer(__grade_number value);
void __grade_write_float(double value);
void __grade_write_text(const char* text);
__attribute__((noreturn)) void __grade_finish(void);

#ifdef __cplusplus
}
#endif
#endif
