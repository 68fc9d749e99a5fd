// C++ exceptions on WebAssembly's own. Debian's libc++abi is built without this part of the Itanium ABI.
//
// The engine unwinds the stack. At each `try` that it reaches, the compiled code fills in __wasm_lpad_context and calls
// _Unwind_CallPersonality(), which reads the function's exception table and says which `catch` fits, if any.
// The tables are described in https://github.com/WebAssembly/tool-conventions/blob/main/EHScheme.md.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <exception>
#include <new>
#include <typeinfo>

// The names are the ABI's.
// NOLINTBEGIN(readability-identifier-naming)
namespace {

/// What libc++abi derives every std::type_info from.
struct TypeInfo : std::type_info {
    virtual void unused1() const = 0;
    virtual void unused2() const = 0;
    /// If so, `object` is moved to the base class that is caught.
    virtual bool canCatch(const std::type_info* thrown, void*& object) const = 0;
};

/// It lies just before the object.
struct alignas(std::max_align_t) Thrown {
    const std::type_info* type = nullptr;
    void* (*destroy)(void*) = nullptr;
    void* asCaught = nullptr;
    Thrown* outer = nullptr; // the one that was being handled when this was caught
    int handlers = 0;
    bool isInFlight = false;

    static Thrown* of(void* object) { return static_cast<Thrown*>(object) - 1; }
    void* object() { return this + 1; }
};

Thrown* innermostCaught = nullptr;

[[noreturn]] void raise(Thrown* thrown)
{
    thrown->isInFlight = true;
    __builtin_wasm_throw(0, thrown);
    std::abort();
}

/// Reads a number in LEB128, and moves past it.
int readNumber(const std::uint8_t*& at, bool isSigned = false)
{
    std::int64_t number = 0;
    int bits = 0;
    for (bool hasMore = true; hasMore; bits += 7) {
        number |= std::int64_t{*at & 0x7f} << bits;
        hasMore = *at++ >= 0x80;
    }
    const bool isNegative = isSigned && number >> (bits - 1) != 0;
    return int(isNegative ? number - (std::int64_t{1} << bits) : number);
}

/// The number of the first type that the `try` at `landingPad` catches and `thrown` is of, or else 0.
int selectorFor(Thrown& thrown, const std::uint8_t* table, int landingPad)
{
    const std::uint8_t* at = table + 2; // past two encodings, which never vary
    const int distanceToTypes = readNumber(at);
    const auto* const types = reinterpret_cast<const TypeInfo* const*>(at + distanceToTypes); // counted backwards
    ++at;                                                                                     // another encoding
    const int distanceToActions = readNumber(at);
    const std::uint8_t* const actions = at + distanceToActions;
    int firstAction = 0;
    for (int pad = 0; pad <= landingPad; ++pad) {
        readNumber(at);
        firstAction = readNumber(at);
    }
    if (firstAction == 0)
        return 0;

    for (const std::uint8_t* action = actions + firstAction - 1;;) {
        const int selector = readNumber(action, true);
        thrown.asCaught = thrown.object();
        if (selector > 0 && (!types[-selector] || types[-selector]->canCatch(thrown.type, thrown.asCaught)))
            return selector;
        at = action;
        const int distanceToNext = readNumber(at, true);
        if (distanceToNext == 0)
            return 0;
        action += distanceToNext;
    }
}

} // namespace

extern "C" {

struct LandingPadContext {
    int landingPad;
    const std::uint8_t* table;
    int selector;
};

LandingPadContext __wasm_lpad_context;

int _Unwind_CallPersonality(void* thrown)
{
    LandingPadContext& context = __wasm_lpad_context;
    context.selector = selectorFor(*static_cast<Thrown*>(thrown), context.table, context.landingPad);
    return 0;
}

void* __cxa_allocate_exception(std::size_t size) noexcept
{
    void* const memory = std::malloc(sizeof(Thrown) + size);
    if (!memory)
        std::terminate();
    return (new (memory) Thrown)->object();
}

void __cxa_free_exception(void* object) noexcept
{
    std::free(Thrown::of(object));
}

[[noreturn]] void __cxa_throw(void* object, std::type_info* type, void* (*destroy)(void*))
{
    *Thrown::of(object) = {type, destroy, object};
    raise(Thrown::of(object));
}

[[noreturn]] void __cxa_rethrow()
{
    raise(innermostCaught);
}

void* __cxa_begin_catch(void* caught) noexcept
{
    auto* const thrown = static_cast<Thrown*>(caught);
    thrown->isInFlight = false;
    if (thrown->handlers++ == 0) {
        thrown->outer = innermostCaught;
        innermostCaught = thrown;
    }
    return thrown->asCaught;
}

void __cxa_end_catch()
{
    Thrown* const thrown = innermostCaught;
    if (--thrown->handlers > 0)
        return;
    innermostCaught = thrown->outer;
    if (thrown->isInFlight)
        return;
    if (thrown->destroy)
        thrown->destroy(thrown->object());
    std::free(thrown);
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)

/// The library's own aborts when memory runs out.
void* operator new(std::size_t size)
{
    void* const memory = std::malloc(size);
    if (!memory)
        throw std::bad_alloc();
    return memory;
}
