// A value that the first reader makes, on whichever thread that is.
#pragma once

#include <atomic>

#include "core/base/mutex.h"
#include <memory>

namespace gloam {

template <class T> class Lazy {
public:
    template <class Make> const T& get(Make make) const
    {
        if (const T* ready = m_ready.load(std::memory_order_acquire))
            return *ready;
        return makeOnce(make);
    }

    /// Null until it has been made. Never waits.
    std::shared_ptr<const T> peek() const { return m_ready.load(std::memory_order_acquire) ? m_value : nullptr; }

private:
    /// Out of line, which leaves get() small enough for inner loops.
    template <class Make> [[gnu::noinline]] const T& makeOnce(Make make) const
    {
        const std::lock_guard lock(m_making);
        if (!m_value) {
            m_value = std::make_shared<const T>(make());
            m_ready.store(m_value.get(), std::memory_order_release);
        }
        return *m_value;
    }

    mutable std::atomic<const T*> m_ready = nullptr;
    mutable std::shared_ptr<const T> m_value;
    mutable Mutex m_making;
};

} // namespace gloam
