// What every C++ submission is compiled with: the `grader` calls, the probes, and calling an entry.
//
// It includes nothing, so that a learner may still use `count` or `map` as a name of their own.
// What is put into their file has a reserved name, which none of their macros can change.
#pragma once

namespace __grade {

using Number = long long;
// Stands for a value that is no integer.
constexpr Number __none = -9223372036854775807LL;

void step(char tag, Number row, Number col, int line);
void record(int site, const Number* values, int count);
void __note(int spot, Number value);
[[noreturn]] void out_of_bounds(Number index, Number length, int line);

// The tweak that is on, or -1 if the run is no trial.
extern long __tweak;
template <class T> T __absolute(T value) { return value < 0 ? -value : value; }

// The recursive functions that are under way.
extern thread_local int __depth;
struct __frame {
    __frame() { ++__depth; }
    ~__frame() { --__depth; }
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
    return value ? __none : 0;
}
template <class T> constexpr Number number(const T&, Rank<0>) { return __none; }
template <class T> constexpr Number __of(const T& value) { return number(value, Rank<2>()); }

// The length of a vector, a string or the like. A map has no bounds, and gives `__none`.
template <class L> constexpr auto length(const L& list, Rank<1>) -> decltype(list.begin() + 1, Number(list.size())) {
    return Number(list.size());
}
template <class L> constexpr Number length(const L&, Rank<0>) { return __none; }
template <class L> constexpr auto spare(const L& list, Rank<1>) -> decltype(list.c_str(), Number()) { return 1; }
template <class L> constexpr Number spare(const L&, Rank<0>) { return 0; }

template <class L> auto __item(const L& list, Number index, Rank<1>) -> decltype(list.begin() + 1, __of(list[0])) {
    return 0 <= index && index < Number(list.size()) ? __of(list[index]) : __none;
}
template <class L> Number __item(const L&, Number, Rank<0>) { return __none; }
template <class L> Number __item(const L& list, Number index) { return __item(list, index, Rank<1>()); }
// An array's length is not known here. A board's rows are few, so a near item can be read.
template <class T> __attribute__((no_sanitize("bounds"))) Number __item(T* list, Number index) {
    return list && 0 <= index && index < 32 ? __of(list[index]) : __none;
}

template <class L, class I> constexpr I __checked(const L& list, I&& index, int line) {
    Number at = __of(index), size = length(list, Rank<1>());
    if (size != __none && at != __none && (at < 0 || at >= size + spare(list, Rank<1>()))) {
        out_of_bounds(at, size, line);
    }
    return static_cast<I&&>(index);
}
template <class T, class I> constexpr I __checked(T*, I&& index, int) { return static_cast<I&&>(index); }

// What the code leaves without a value holds junk, or zero if the run is told so. `cpp::unset` numbers the places.
enum class Filling { truths, bytes, object };
void fill(void* first, Number bytes, int place, Filling filling);
template <class T> constexpr Filling filling(T*) { return __is_trivially_constructible(T) ? Filling::bytes : Filling::object; }
constexpr Filling filling(bool*) { return Filling::truths; }
template <class T> void __fill(T& first, Number bytes, int place) {
    fill((void*)__builtin_addressof(first), bytes, place, filling((T*)nullptr));
}
// Junk in the place of an object ends the run, as its destructor would.
void need_zero(int place);
template <class T> auto unset(int place, Rank<1>) -> decltype(T() + 1, T()) {
    T value = T();
    __fill(value, sizeof value, place);
    return value;
}
template <class T> T unset(int place, Rank<0>) { return need_zero(place), T(); }
template <class T> T __unset(int place) { return unset<T>(place, Rank<1>()); }
template <> inline void __unset<void>(int) {}

template <class... Values> void __at(int site, Number level, Values... values) {
    const Number all[] = {level, values...};
    record(site, all, 1 + sizeof...(values));
}

template <class T> T __see(int spot, T&& value) {
    __note(spot, __of(value));
    return static_cast<T&&>(value);
}

// `(call, __after{spot}, __done{})` records a call's result and gives it on, even if it is void.
struct __after { int spot; };
struct __done {};
template <class T> struct Held { T value; };
template <class T> Held<T> operator,(T&& value, __after after) { return {__see(after.spot, static_cast<T&&>(value))}; }
template <class T> T operator,(Held<T> held, __done) { return static_cast<T&&>(held.value); }
inline void operator,(__after after, __done) { __note(after.spot, 0); }

// Arguments and answers pass as the words that `runner::values` describes.
struct Words {
    const char* at;
    bool skip(char word);
    Number integer();
    int byte();
};
Words argument(int index);
void write(const char* word);
void write_integer(Number value);
void write_byte(unsigned char byte);
bool is_wanted();
[[noreturn]] void finish();

inline void read(Words& words, bool& value, Rank<3>) { value = words.skip('T') || !words.skip('F'); }
inline void read(Words& words, char& value, Rank<3>) {
    words.skip('s');
    value = char(words.byte());
}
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
    template <class T, class = decltype(read(*(Words*)0, *(typename Bare<T>::Type*)0, Rank<3>()))>
    operator T&() const {
        auto* value = new typename Bare<T>::Type();
        Words words = argument(index);
        read(words, *value, Rank<3>());
        return *value;
    }
};

template <class T> auto write(const T& value, Rank<0>) -> decltype(value % 1, void()) { write_integer(Number(value)); }
template <class T> auto write(const T& value, Rank<3>) -> decltype(value.c_str(), void()) {
    write(" s");
    for (char byte : value) write_byte(byte);
}
template <class T> struct Exactly {};
template <> struct Exactly<bool> { static void write(bool value) { __grade::write(value ? " T" : " F"); } };
template <class T> auto write(const T& value, Rank<4>) -> decltype(Exactly<T>::write(value)) { Exactly<T>::write(value); }
template <class T> auto write(const T& value, Rank<2>) -> decltype(value.has_value(), void()) {
    value.has_value() ? write(*value, Rank<4>()) : write(" N");
}
template <class T> auto write(const T& value, Rank<1>) -> decltype(value.begin(), void()) {
    write(" [");
    for (const typename T::value_type& next : value) write(next, Rank<4>());
    write(" ]");
}
template <class T> auto write(const T& value, Rank<1>) -> decltype(value.second, void()) {
    write(" [");
    write(value.first, Rank<4>());
    write(value.second, Rank<4>());
    write(" ]");
}

// Calls the entry and exits, or else returns so that `main` runs.
template <class F> int __enter(F entry) {
    if (is_wanted()) {
        write(entry(), Rank<4>());
        finish();
    }
    return 0;
}

}  // namespace __grade

// A file that makes no such calls may use the name for itself.
#ifdef __GRADE_CALLS
namespace grader {
inline void place(long long row, long long col, int line = __builtin_LINE()) { __grade::step('p', row, col, line); }
inline void remove(long long row, long long col, int line = __builtin_LINE()) { __grade::step('r', row, col, line); }
}  // namespace grader
#endif
