// What every C++ submission is compiled with: the `grader` calls, the probes, and calling an entry.
//
// It includes nothing, so that a learner may still use `count` or `map` as a name of their own.
// What is put into their file has a reserved name, which none of their macros can change.
#pragma once

#include "core.h"

namespace __grade {

typedef __grade_number Number;

// Arguments and answers pass as the words that `runner::values` describes.
struct Words {
    const char* at;
    bool skip(char word);
    Number integer();
    double real();
    int byte();
};
Words argument(int index);
void write_byte(unsigned char byte);

#if __cplusplus < 201103L
// C++98 has no probes and no checks. Its entry takes integers, and gives one or a vector of them.
inline Number __argument(int index) { return argument(index).integer(); }
inline bool __give(Number answer) { return __grade_write_integer(answer), __grade_finish(), true; }
template <class T, class A, template <class, class> class List> bool __give(const List<T, A>& answer) {
    __grade_write(" [");
    for (Number at = 0; at < Number(answer.size()); ++at) __grade_write_integer(answer[at]);
    return __grade_write(" ]"), __grade_finish(), true;
}
#else

template <class T> T __absolute(T value) { return value < 0 ? -value : value; }

struct __frame {
    __frame() { ++__grade_depth; }
    ~__frame() { --__grade_depth; }
};

// Of two overloads that both fit, the one with the higher rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class T> struct Bare { using Type = T; };
template <class T> struct Bare<const T> { using Type = T; };

template <class T> constexpr auto number(const T& value, Rank<2>) -> decltype(value % 1, Number(value)) {
    return Number(value);
}
template <class T> constexpr auto number(const T& value, Rank<1>) -> decltype(value ? 1 : 0, Number()) {
    return value ? __grade_none : 0;
}
template <class T> constexpr Number number(const T&, Rank<0>) { return __grade_none; }
template <class T> constexpr Number __of(const T& value) { return number(value, Rank<2>()); }

// The length of a vector, a string or the like. A map has no bounds, and gives `__grade_none`.
template <class L> constexpr auto length(const L& list, Rank<1>) -> decltype(list.begin() + 1, Number(list.size())) {
    return Number(list.size());
}
template <class L> constexpr Number length(const L&, Rank<0>) { return __grade_none; }
template <class L> constexpr auto spare(const L& list, Rank<1>) -> decltype(list.c_str(), Number()) { return 1; }
template <class L> constexpr Number spare(const L&, Rank<0>) { return 0; }

template <class L> auto __item(const L& list, Number index, Rank<1>) -> decltype(list.begin() + 1, __of(list[0])) {
    return 0 <= index && index < Number(list.size()) ? __of(list[index]) : __grade_none;
}
template <class L> Number __item(const L&, Number, Rank<0>) { return __grade_none; }
template <class L> Number __item(const L& list, Number index) { return __item(list, index, Rank<1>()); }
// An array's length is not known here. A board's rows are few, so a near item can be read.
template <class T> __attribute__((no_sanitize("bounds"))) Number __item(T* list, Number index) {
    return list && 0 <= index && index < 32 ? __of(list[index]) : __grade_none;
}

constexpr bool fits(Number at, Number size, Number spare, int line) {
    return size == __grade_none || at == __grade_none || (0 <= at && at < size + spare) ||
           (__grade_out_of_bounds(at, size, line), false);
}
template <class L, class I> constexpr I __checked(const L& list, I&& index, int line) {
    return fits(__of(index), length(list, Rank<1>()), spare(list, Rank<1>()), line), static_cast<I&&>(index);
}
template <class T, class I> constexpr I __checked(T*, I&& index, int) { return static_cast<I&&>(index); }

// What the code leaves without a value is filled as its type asks.
using Filling = __grade_filling;
template <class T> constexpr Filling filling(T*) { return __is_trivially_constructible(T) ? __grade_bytes : __grade_object; }
constexpr Filling filling(bool*) { return __grade_truths; }
template <class T> void __fill(T& first, Number bytes, int place) {
    __grade_fill((void*)__builtin_addressof(first), bytes, place, filling((T*)nullptr));
}
template <class T> auto unset(int place, Rank<1>) -> decltype(T() + 1, T()) {
    T value = T();
    __fill(value, sizeof value, place);
    return value;
}
template <class T> T unset(int place, Rank<0>) { return __grade_need_zero(place), T(); }
template <class T> T __unset(int place) { return unset<T>(place, Rank<1>()); }
template <> inline void __unset<void>(int) {}

template <class... Values> void __at(int site, Number level, Values... values) {
    const Number all[] = {level, values...};
    __grade_record(site, all, 1 + sizeof...(values));
}

template <class T> T __see(int point, T&& value) {
    __grade_note(point, __of(value));
    return static_cast<T&&>(value);
}

// `(call, __after{point}, __done{})` records a call's result and gives it on, even if it is void.
struct __after { int point; };
struct __done {};
template <class T> struct Held { T value; };
template <class T> Held<T> operator,(T&& value, __after after) { return {__see(after.point, static_cast<T&&>(value))}; }
template <class T> T operator,(Held<T> held, __done) { return static_cast<T&&>(held.value); }
inline void operator,(__after after, __done) { __grade_note(after.point, 0); }

// Each writes a value's text, and says whether it is plain data.
template <class T> bool describe(const T&, Rank<0>) { return false; }
template <class T> auto describe(const T& value, Rank<1>) -> decltype(value % 1, true) {
    return __grade_show_number(Number(value)), true;
}
template <class T> bool describe_items(const T& items) {
    Number count = 0;
    __grade_show_open();
    for (const auto& item : items) {
        if (!__grade_show_next(count++)) break;
        if (!describe(item, Rank<3>())) return false;
    }
    return __grade_show_close(), true;
}
template <class T> auto describe(const T& items, Rank<2>) -> decltype(items.begin(), true) { return describe_items(items); }
template <class T, decltype(sizeof 0) N> bool describe(const T (&items)[N], Rank<2>) { return describe_items(items); }
template <class T> auto describe(const T& text, Rank<3>) -> decltype(text.c_str(), true) {
    return __grade_show_text(text.c_str()), true;
}
template <class T> void __show(int number, const T& value) {
    // With no room for even nothing, the run takes no more snapshots, and the value must not be read.
    __grade_show_end(number, !__grade_show_text("") || describe(value, Rank<3>()));
}

inline void read(Words& words, bool& value, Rank<3>) { value = words.skip('T') || !words.skip('F'); }
inline void read(Words& words, char& value, Rank<3>) {
    words.skip('s');
    value = char(words.byte());
}
inline void read(Words& words, float& value, Rank<3>) { value = float(words.real()); }
inline void read(Words& words, double& value, Rank<3>) { value = words.real(); }
inline void read(Words& words, long double& value, Rank<3>) { value = words.real(); }
template <class T> auto read(Words& words, T& value, Rank<2>) -> decltype(value.c_str(), void()) {
    words.skip('s');
    for (int byte; (byte = words.byte()) >= 0;) value.push_back(char(byte));
}
template <class T> auto read(Words& words, T& value, Rank<1>) -> decltype(value.pop_back(), void()) {
    for (words.skip('['); !words.skip(']');) {
        typename T::value_type next{};
        read(words, next, Rank<3>());
        value.push_back(next);
    }
}
template <class T> auto read(Words& words, T& value, Rank<0>) -> decltype(value % 1, void()) {
    value = T(words.integer());
}

// It becomes whichever type the parameter has.
struct __argument {
    int index;
    explicit __argument(int index) : index(index) {}
    template <class T, class = decltype(read(*(Words*)0, *(typename Bare<T>::Type*)0, Rank<3>()))>
    operator T&() const {
        auto* value = new typename Bare<T>::Type();
        Words words = argument(index);
        read(words, *value, Rank<3>());
        return *value;
    }
};

template <class T> auto write(const T& value, Rank<0>) -> decltype(value % 1, void()) { __grade_write_integer(Number(value)); }
template <class T> auto write(const T& value, Rank<3>) -> decltype(value.c_str(), void()) {
    __grade_write(" s");
    for (char byte : value) write_byte(byte);
}
template <class T> struct Exactly {};
template <> struct Exactly<bool> { static void write(bool value) { __grade_write(value ? " T" : " F"); } };
template <> struct Exactly<double> { static void write(double value) { __grade_write_float(value); } };
template <> struct Exactly<float> : Exactly<double> {};
template <> struct Exactly<long double> : Exactly<double> {};
template <class T> auto write(const T& value, Rank<4>) -> decltype(Exactly<T>::write(value)) { Exactly<T>::write(value); }
template <class T> auto write(const T& value, Rank<2>) -> decltype(value.has_value(), void()) {
    value.has_value() ? write(*value, Rank<4>()) : __grade_write(" N");
}
template <class T> auto write(const T& value, Rank<1>) -> decltype(value.begin(), void()) {
    __grade_write(" [");
    for (const typename T::value_type& next : value) write(next, Rank<4>());
    __grade_write(" ]");
}
template <class T> auto write(const T& value, Rank<1>) -> decltype(value.second, void()) {
    __grade_write(" [");
    write(value.first, Rank<4>());
    write(value.second, Rank<4>());
    __grade_write(" ]");
}

// Sends the entry's answer, and exits.
template <class T> bool __give(const T& answer) { return write(answer, Rank<4>()), __grade_finish(), true; }

#endif
}  // namespace __grade

// A file that makes no such calls may use the name for itself.
#ifdef __GRADE_CALLS
namespace grader {
inline void place(long long row, long long col, int line = __builtin_LINE()) { __grade_step('p', row, col, line); }
inline void remove(long long row, long long col, int line = __builtin_LINE()) { __grade_step('r', row, col, line); }
}  // namespace grader
#endif

// `new (__grade_fresh{place}) T` is a `new` whose memory is filled.
struct __grade_fresh { int place; };
inline void* operator new(__SIZE_TYPE__ bytes, __grade_fresh fresh) {
    return __grade_fill_fresh(fresh.place, operator new(__grade_ask(bytes)));
}
inline void* operator new[](__SIZE_TYPE__ bytes, __grade_fresh fresh) {
    return __grade_fill_fresh(fresh.place, operator new[](__grade_ask(bytes)));
}
