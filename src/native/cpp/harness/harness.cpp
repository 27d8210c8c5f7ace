// The part of the C++ harness that is built once: the core, and what C lacks.
#include "harness.h"

#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <stdexcept>
#include <system_error>

#include "core.c"

namespace __grade {
namespace {

void on_terminate() {
    try {
        if (auto thrown = std::current_exception()) std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        send("x memory");
    } catch (const std::out_of_range& error) {
        send("c index - %s", error.what());
    } catch (const std::system_error& error) {
        error.code().value() == EAGAIN ? send("x threads") : send("c other - %s", error.what());
    } catch (const std::exception& error) {
        send("c other - %s", error.what());
    } catch (...) {
    }
    send("c other - an exception was not caught");
    leave();
}

__attribute__((constructor(103))) void catch_exceptions() { std::set_terminate(on_terminate); }

}  // namespace

bool Words::skip(char word) {
    at += std::strspn(at, " ");
    if (*at == word) {
        ++at;
        return true;
    }
    // The end closes whatever list is open.
    return !*at && word == ']';
}

Number Words::integer() { return std::strtoll(next_word(&at), nullptr, 10); }

double Words::real() { return std::strtod(next_word(&at), nullptr); }

int Words::byte() {
    if (!*at || *at == ' ') return -1;
    char digits[] = {at[0], at[1], 0};
    at += 2;
    return int(std::strtol(digits, nullptr, 16));
}

Words argument(int index) {
    const char* at = std::getenv("GRADE_ARGS");
    for (int open = 0; index > 0 && *at; ++at) {
        open += (*at == '[') - (*at == ']');
        index -= *at == ' ' && open == 0;
    }
    return {at};
}

void write_byte(unsigned char byte) {
    const char digits[] = {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15], 0};
    __grade_write(digits);
}

}  // namespace __grade
