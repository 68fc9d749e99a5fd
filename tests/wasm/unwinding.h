// Throws and catches in each way that the language has, in the same code natively and as WebAssembly.
#pragma once

#include <exception>
#include <string>
#include <utility>

namespace gloam::test {

/// What was caught and destroyed, in order.
inline std::string unwindingLog()
{
    static std::string log;
    struct Noted {
        std::string name;
        ~Noted() { log += "~" + name + '\n'; } // NOLINT(bugprone-exception-escape)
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
    log.clear();
    for (int way = 0; way < 4; ++way) {
        try {
            try {
                fail(way);
            } catch (const Damage& damage) {
                try {
                    fail(0);
                } catch (const std::exception&) {
                    log += "caught within " + damage.name + '\n';
                }
                throw;
            } catch (const std::bad_alloc&) {
                throw Fault("in its place");
            }
        } catch (const Noted& noted) {
            log += "caught " + noted.name + '\n';
        } catch (...) {
            log += "caught something\n";
        }
    }
    return log;
}

} // namespace gloam::test
