#include "core/api/boundary.h"

namespace gloam::api {
namespace {

/// Cuts a long message between two characters.
void copyMessage(std::string_view message, ErrorText& text)
{
    std::size_t size = std::min(message.size(), text.size() - 1);
    while (size > 0 && size < message.size() && (std::uint8_t(message[size]) & 0xc0) == 0x80)
        --size;
    text[message.copy(text.data(), size)] = '\0';
}

} // namespace

ErrorText& lastError()
{
    thread_local ErrorText text{};
    return text;
}

void describeFailure(ErrorText& text) noexcept
{
    try {
        throw;
    } catch (const std::bad_alloc&) {
        copyMessage("there is not enough memory", text);
    } catch (const std::exception& error) {
        copyMessage(error.what(), text);
    } catch (...) {
        copyMessage("the cause is unknown", text);
    }
}

} // namespace gloam::api

const gloam::api::Run& GloamWorld::run() const
{
    if (m_hasStopped)
        throw gloam::Error(m_failure.data());
    return m_run;
}

gloam::api::Run& GloamWorld::run()
{
    std::as_const(*this).run();
    return m_run;
}

void GloamWorld::restore(const GloamWorld& snapshot)
{
    const gloam::api::Run& saved = snapshot.run();
    if (this != &snapshot)
        change([&] { m_run = saved; });
    m_hasStopped = false;
}
