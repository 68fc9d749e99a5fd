// Throws and catches in each way that the language has, in the same code natively and as WebAssembly.
#pragma once

#include <cstdio>
#include <exception>
#include <string>
#include <utility>

namespace gloam::test {

/// Writes what was caught and destroyed, in order.
inline void logUnwinding(std::FILE* file)
{
    static std::FILE* log;
    log = file;
    struct Noted {
        std::string name;
        ~Noted() { std::fprintf(log, "~%s\n", name.c_str()); }
    };
    struct Fault : std::exception, Noted { // a catch of the second base must move the pointer
        explicit Fault(std::string name) : Noted{std::move(name)} {}
    };
    struct Damage : Fault {
        using Fault::Fault;
    };

    const auto fail = [](int way) {
        const Noted local{"local"};
        if (way == 0)
            throw Fault("fault");
        if (way == 1)
            throw Damage("damage");
        if (way == 2)
            throw std::bad_alloc();
        throw way;
    };
    for (int way = 0; way < 4; ++way) {
        try {
            try {
                fail(way);
            } catch (const Damage& damage) {
                try {
                    fail(0);
                } catch (const std::exception&) {
                    std::fprintf(log, "caught within %s\n", damage.name.c_str());
                }
                throw;
            } catch (const std::bad_alloc&) {
                throw Fault("in its place");
            }
        } catch (const Noted& noted) {
            std::fprintf(log, "caught %s\n", noted.name.c_str());
        } catch (...) {
            std::fputs("caught something\n", log);
        }
    }
}

} // namespace gloam::test
