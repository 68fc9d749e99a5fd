// A value whose copies share it until one of them is changed.
#pragma once

#include <atomic>
#include <utility>

namespace gloam {

/// Different copies may be used on different threads. A default one allocates nothing.
template <class T> class CopyOnWrite {
public:
    CopyOnWrite() = default;
    CopyOnWrite(T value) : m_shared(new Shared{std::move(value)}) {}
    CopyOnWrite(const CopyOnWrite& other) noexcept : m_shared(other.m_shared)
    {
        if (m_shared)
            m_shared->owners.fetch_add(1, std::memory_order_relaxed);
    }
    CopyOnWrite(CopyOnWrite&& other) noexcept : m_shared(std::exchange(other.m_shared, nullptr)) {}
    CopyOnWrite& operator=(CopyOnWrite other) noexcept
    {
        std::swap(m_shared, other.m_shared);
        return *this;
    }
    ~CopyOnWrite()
    {
        if (m_shared)
            release(m_shared);
    }

    const T& read() const { return m_shared ? m_shared->value : blank(); }
    /// Do not change the value through this reference once a copy has been made.
    T& write()
    {
        if (!m_shared || m_shared->owners.load(std::memory_order_acquire) > 1) [[unlikely]]
            unshare();
        return m_shared->value;
    }
    const T* operator->() const { return &read(); }
    /// Whether it holds no value of its own, and so reads as a default one.
    bool isBlank() const { return !m_shared; }
    bool isSharedWith(const CopyOnWrite& other) const { return m_shared == other.m_shared; }
    friend bool operator==(const CopyOnWrite& a, const CopyOnWrite& b)
    {
        return a.isSharedWith(b) || a.read() == b.read();
    }

private:
    struct Shared {
        T value;
        std::atomic<int> owners = 1;
    };

    static const T& blank()
    {
        static const T value{};
        return value;
    }
    [[gnu::noinline]] void unshare() { *this = CopyOnWrite(read()); }
    [[gnu::noinline]] static void release(Shared* shared)
    {
        if (shared->owners.fetch_sub(1, std::memory_order_acq_rel) == 1)
            delete shared;
    }

    Shared* m_shared = nullptr;
};

} // namespace gloam
